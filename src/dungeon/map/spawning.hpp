#pragma once

#include "dungeon/state/run.hpp"

// Putting monsters on a level.
namespace mudlark::dungeon {

/// Open, with nobody on it.
bool is_vacant(const Run& run, Point at);
/// Some vacant square of plain floor, at least so far from the hero if there is one.
Point vacant_floor(Run& run, int min_distance = 0);
/// A vacant square within reach of another; in sight of it too, if the reach is short.
std::optional<Point> vacant_near(Run& run, Point centre, int reach);

/// One that might be met here.
const Species& random_species(Run& run);
/// The same, of a nature, if any such is shallow enough.
const Species& random_species(Run& run, Nature nature);

// These return null if there is no room.
Monster* spawn(Run& run, const Species& species, Point at);
/// Awake, and close by.
Monster* summon(Run& run, const Species& species, Point near);
/// Returns whether any came.
bool summon_some(Run& run, int number);

}  // namespace mudlark::dungeon
