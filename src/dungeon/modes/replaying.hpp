#pragma once

#include "dungeon/modes/main_menu.hpp"
#include "dungeon/persistence/replayer.hpp"

// The modes in which an ended run is watched again.
namespace mudlark::dungeon {

/// Pushes a mode, on the whole screen or in lines as the menu has it, and comes back to it.
void show_replay(MainMenu& menu, Replayer replayer);

}  // namespace mudlark::dungeon
