#pragma once

#include "dungeon/state/run.hpp"

// Takes the hero to a new level, and stocks it.
namespace mudlark::dungeon {

/// Makes a new level at a depth, held to the city's range, and puts the hero on it. Every
/// reference into the old level ends here.
void go_to_depth(Run& run, int depth);
/// The same, by stairs. The hero arrives on stairs that lead back.
void climb_to_depth(Run& run, int depth);
void warn_if_too_deep(Run& run);

/// Puts the city's boss somewhere far off. Null if there is no room.
Monster* place_boss(Run& run);

}  // namespace mudlark::dungeon
