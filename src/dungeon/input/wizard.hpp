#pragma once

#include "dungeon/state/run.hpp"

// Wizard mode, with which staff test the game.
namespace mudlark::dungeon {

/// For staff. Each use is reported, and counted against the run's score.
void open_wizard_menu(Run& run);

}  // namespace mudlark::dungeon
