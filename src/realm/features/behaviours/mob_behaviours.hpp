#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"

// Gives mobs' behaviours their turns.
namespace mudlark::realm {

void add_mob_behaviours(Interpreter& interpreter, const Behaviours& behaviours);

}  // namespace mudlark::realm
