#pragma once

#include "dungeon/state/run.hpp"

// Lets the world act after the hero has.
namespace mudlark::dungeon {

/// The hero has acted. Everything else now does, and goes on until the hero can act again.
void spend_turn(Run& run, bool resting = false);

}  // namespace mudlark::dungeon
