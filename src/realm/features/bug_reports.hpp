#pragma once

#include "realm/interpreter/command.hpp"
#include "realm/persistence/message_store.hpp"

// Bugs, typos and ideas that players report to the staff.
namespace mudlark::realm {

void add_bug_reports(Commands& commands, const MessageStore& messages);

}  // namespace mudlark::realm
