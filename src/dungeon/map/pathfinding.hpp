#pragma once

#include "dungeon/state/run.hpp"

// Finds the hero's way to a goal.
namespace mudlark::dungeon {

using Goal = std::function<bool(Point)>;

/// What a route may go through. Each allows all that those before it do.
enum class RouteRisk : std::uint8_t {
  cautious,  ///< Squares known to be clear, and doors.
  forcing,   ///< Known traps, stuck doors, and things that will not move aside.
  guessing,  ///< What has not been seen yet.
};

/// The squares from the hero to the nearest goal, with no more daring than it takes. Empty if there
/// is no way.
std::vector<Point> find_route(const Run& run, const Goal& goal, RouteRisk max);

}  // namespace mudlark::dungeon
