#pragma once

#include "arena/commands/interpreter.hpp"

namespace mudlark::arena {

/// The commands that suit a visitor's situation, the most pressing first.
Offers buttons_for(const World& world, const Interpreter& interpreter, const Visitor& visitor);

}  // namespace mudlark::arena
