#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/message_store.hpp"

// Bulletin boards. One takes over `look`, `read`, `write` and `remove`.
namespace mudlark::realm {

BehaviourKind board_kind();
void add_boards(Interpreter& interpreter, const Behaviours& behaviours,
                const MessageStore& messages);

}  // namespace mudlark::realm
