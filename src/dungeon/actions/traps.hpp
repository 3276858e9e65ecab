#pragma once

#include "dungeon/state/run.hpp"

// Traps and chests: springing, disarming and opening them.
namespace mudlark::dungeon {

std::string_view trap_name(const Square& square);
/// The trap that the hero stands on. It may lead to another level.
void spring_trap(Run& run);
/// Whether the hero gets the better of a trap or a lock. There is always some chance.
bool passes_disarm_check(Run& run, int difficulty);
/// One try at a known trap beside the hero.
void disarm_trap(Run& run, Point at);

// One try at a chest on the floor.
bool is_trapped(const Item& chest);
void open_chest(Run& run, Point at);
void disarm_chest(Run& run, Point at);

}  // namespace mudlark::dungeon
