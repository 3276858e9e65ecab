#pragma once

#include "dungeon/modes/main_menu.hpp"

// The modes in which a run is watched.
namespace mudlark::dungeon {

/// Pushes a mode, on the whole screen or in lines as the menu has it, and comes back to it.
void watch(MainMenu& menu, const std::shared_ptr<ActiveRun>& active);

}  // namespace mudlark::dungeon
