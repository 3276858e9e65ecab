#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"
#include "realm/login/logins.hpp"

// Rooms from which `enter` leads to another of the server's games.
namespace mudlark::realm {

BehaviourKind portal_kind();
void add_portals(Interpreter& interpreter, const Behaviours& behaviours, const Host& host,
                 Logins& logins);

}  // namespace mudlark::realm
