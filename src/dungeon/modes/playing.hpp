#pragma once

#include "dungeon/modes/main_menu.hpp"

// The modes in which a run is played.
namespace mudlark::dungeon {

/// Pushes a mode, on the whole screen or in lines as the menu has it, and comes back to it.
void play(MainMenu& menu, RunKind kind = RunKind::ordinary);

}  // namespace mudlark::dungeon
