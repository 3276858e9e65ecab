#pragma once

#include "realm/features/behaviours/behaviours.hpp"
#include "realm/interpreter/interpreter.hpp"

// Banks, where coins are safe from thieves and from death.
namespace mudlark::realm {

BehaviourKind bank_kind();
void add_banks(Interpreter& interpreter, const Behaviours& behaviours);

}  // namespace mudlark::realm
