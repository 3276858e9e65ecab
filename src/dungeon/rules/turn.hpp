#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// The hero has acted. Everything else now does, and goes on until the hero can act again.
void spend_turn(Run& run, bool resting = false);

}  // namespace mudlark::dungeon
