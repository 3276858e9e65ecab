#pragma once

#include "dungeon/modes/main_menu.hpp"

// The modes in which a run is played and watched.
namespace mudlark::dungeon {

// Each pushes a mode, on the whole screen or in lines as the menu has it, and comes back to it.
void play(MainMenu& menu, RunKind kind = RunKind::ordinary);
void watch(MainMenu& menu, const std::shared_ptr<ActiveRun>& active);

}  // namespace mudlark::dungeon
