#pragma once

#include "dungeon/state/run.hpp"

// The questions that make a character.
namespace mudlark::dungeon {

/// The first of the questions that make a character. The last of them starts play.
void ask_quality(Run& run);

}  // namespace mudlark::dungeon
