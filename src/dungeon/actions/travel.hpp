#pragma once

#include "dungeon/map/pathfinding.hpp"

// Many steps for one key. All stop at the first disturbance.
namespace mudlark::dungeon {

/// Straight on, and round the bends of a corridor, until there is something to see.
void dash(Run& run, Point way);
/// Towards things to pick up, and the edge of the map.
void explore(Run& run);

}  // namespace mudlark::dungeon
