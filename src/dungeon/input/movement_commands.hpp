#pragma once

#include "dungeon/actions/movement.hpp"

// The commands that choose a place or a direction.
namespace mudlark::dungeon {

void choose_where(Run& run, const SquareAction& action);
void choose_dash(Run& run);
void choose_destination(Run& run);
/// Takes them if they are here; or walks to the nearest that are known; or explores.
void seek_stairs(Run& run, Ground stairs);

}  // namespace mudlark::dungeon
