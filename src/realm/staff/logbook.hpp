#pragma once

#include "realm/dg/engine.hpp"
#include "realm/persistence/message_store.hpp"

// What has happened lately, for staff to read in the game. The server's log is the lasting record.
namespace mudlark::realm {

void add_logbook(Interpreter& interpreter, Host& host, const ScriptEngine& scripts,
                 const MessageStore& messages);

}  // namespace mudlark::realm
