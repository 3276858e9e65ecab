#pragma once

#include "dungeon/state/run.hpp"

// Help for those who play in lines. It names words, where the screen's names keys.
namespace mudlark::dungeon {

/// On the open question; or with none, on the game.
Text help_in_lines(const Run& run);
Text commands_in_lines(const Run& run);

}  // namespace mudlark::dungeon
