#pragma once

#include "dungeon/bot/observer.hpp"

// Short routes, over the map as a player sees it.
namespace mudlark::dungeon {

/// How many steps apart two squares are, with nothing in the way.
inline int steps_between(Point a, Point b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// The first step towards a square close by. It hopes that what is not mapped is open.
std::optional<Point> step_towards(const Observer& seen, Point from, Point to);
/// The first step to the nearest stairs, by a known way that keeps out of the foes' reach.
std::optional<Point> step_to_stairs(const Observer& seen, Point from,
                                    std::span<const SeenFoe> foes);

}  // namespace mudlark::dungeon
