#pragma once

#include "dungeon/state/run.hpp"

// Decides and makes each monster's move.
namespace mudlark::dungeon {

/// How many times a monster acts in a turn, when it is so much faster than the hero's bonus.
int actions_in_turn(int relative_speed, int turn);
/// Every monster's share of one turn.
void move_monsters(Run& run, bool hero_is_resting);
/// One of its lines, if it has any.
void speak(Run& run, const Monster& monster);

}  // namespace mudlark::dungeon
