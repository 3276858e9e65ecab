#include "dungeon/bot/route.hpp"

namespace mudlark::dungeon {
namespace {

template <class IsClear, class IsGoal>
std::optional<Point> first_step(Point from, int reach, IsClear is_clear, IsGoal is_goal) {
  const int side = 2 * reach + 1;
  std::vector<bool> reached(static_cast<std::size_t>(side) * side);
  struct Visit {
    Point at;
    Point first;
  };
  std::vector<Visit> queue{{from, {}}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const int way : {0, 2, 4, 6, 1, 3, 5, 7}) {
      const Point at = queue[next].at + compass.at(way).step;
      if (steps_between(from, at) > reach) continue;
      const int index = (at.y - from.y + reach) * side + at.x - from.x + reach;
      if (reached[index]) continue;
      reached[index] = true;
      const Point first = next == 0 ? at - from : queue[next].first;
      if (is_goal(at)) return first;
      if (is_clear(at)) queue.push_back({at, first});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Point> step_towards(const Observer& seen, Point from, Point to) {
  return first_step(
      from, steps_between(from, to) + 2,
      [&](Point at) { return seen.terrain(at) != Terrain::obstacle; },
      [&](Point at) { return at == to; });
}

std::optional<Point> step_to_stairs(const Observer& seen, Point from,
                                    std::span<const SeenFoe> foes) {
  constexpr int farthest_dash = 40;
  const auto is_safe = [&](Point at) {
    return std::ranges::none_of(foes, [&](const SeenFoe& foe) {
      return steps_between(at, foe.at) <= (foe.is_awake ? 1 : 0);
    });
  };
  return first_step(
      from, farthest_dash,
      [&](Point at) { return seen.terrain(at) == Terrain::open && is_safe(at); },
      [&](Point at) { return seen.terrain(at) >= Terrain::up_stairs && is_safe(at); });
}

}  // namespace mudlark::dungeon
