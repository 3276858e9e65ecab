#pragma once

#include "dungeon/state/run.hpp"

// Works out what the hero can see.
namespace mudlark::dungeon {

inline constexpr int sight_range = 20;

/// Whether the hero can see a square just now.
bool can_see(const Run& run, Point at);
/// Adds what is in view to the hero's map, and notes which monsters are.
void update_field_of_view(Run& run);
/// Only the monsters. A foe that comes into view is a disturbance.
void update_seen_monsters(Run& run);
/// The squares of the room that holds a square, with its walls. Outside a room, those close by.
std::vector<Point> surroundings(const Level& level, Point at);
/// Those in view, nearest first.
std::vector<const Monster*> monsters_in_view(const Run& run);

}  // namespace mudlark::dungeon
