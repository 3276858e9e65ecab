#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/login/logins.hpp"

// Inns, where a player leaves the game with their things.
namespace mudlark::realm {

BehaviourKind inn_kind();
void add_inns(Interpreter& interpreter, const Behaviours& behaviours, Logins& logins);

}  // namespace mudlark::realm
