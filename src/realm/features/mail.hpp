#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/persistence/message_store.hpp"
#include "realm/persistence/player_store.hpp"

// Post offices, and letters from one player to another.
namespace mudlark::realm {

BehaviourKind post_office_kind();
void add_mail(Interpreter& interpreter, const Behaviours& behaviours, const MessageStore& messages,
              const PlayerStore& players);

}  // namespace mudlark::realm
