#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"

// Guilds, where skills and spells are practised.
namespace mudlark::realm {

BehaviourKind guild_kind();
void add_guilds(Interpreter& interpreter, const Behaviours& behaviours);

}  // namespace mudlark::realm
