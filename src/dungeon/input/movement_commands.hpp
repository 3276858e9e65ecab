#pragma once

#include "dungeon/actions/movement.hpp"

// The commands that choose a place or a direction.
namespace mudlark::dungeon {

void choose_where(Run& run, const SquareAction& action);
void choose_dash(Run& run);
void choose_destination(Run& run);
/// Takes them if they are here, or else walks to the nearest. Known ones come first.
void seek_stairs(Run& run, Ground stairs);
/// A click on the map: takes the stairs underfoot, steps, examines a foe that is further off, or
/// travels.
void point_at(Run& run, Point at);

}  // namespace mudlark::dungeon
