#pragma once

#include "realm/interpreter/interpreter.hpp"

// Starting, showing and ending a happy hour.
namespace mudlark::realm {

void add_happy_hours(Interpreter& interpreter);

}  // namespace mudlark::realm
