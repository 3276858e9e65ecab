#pragma once

#include "dungeon/map/pathfinding.hpp"

// Walks to a place that the player has named. Unlike exploring, it stops only for danger: bad news,
// the loss of a fifth of the hero's health, or a foe worth fearing that was not in view when it
// began.
namespace mudlark::dungeon {

/// Returns whether there was a way.
bool travel(Run& run, const Goal& goal, RouteRisk max);
/// To a square, or as near to it as the hero can find a way. Returns whether there was one.
bool travel_towards(Run& run, Point place);

}  // namespace mudlark::dungeon
