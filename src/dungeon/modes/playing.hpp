#pragma once

#include "dungeon/modes/foyer.hpp"

namespace mudlark::dungeon {

// Each pushes a mode, on the whole screen or in lines as the foyer has it, and comes back to it.
void play(Foyer& foyer);
void watch(Foyer& foyer, Seat& seat);

}  // namespace mudlark::dungeon
