#pragma once

#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/message_store.hpp"

// Bugs, typos and ideas that players report to the staff.
namespace mudlark::realm {

void add_bug_reports(Interpreter& interpreter, const MessageStore& messages);

}  // namespace mudlark::realm
