#include "dungeon/map/pathfinding.hpp"

namespace mudlark::dungeon {
namespace {

RouteRisk needed_for(const Square& square) {
  if (!square.has(Mark::known) || square.ground == Ground::secret_door) return RouteRisk::guessing;
  const bool is_known_trap = square.ground == Ground::trap && square.has(Mark::revealed);
  return is_known_trap || square.has(Mark::stuck) ? RouteRisk::forcing : RouteRisk::cautious;
}

std::vector<Point> search(const Run& run, const Goal& goal, RouteRisk risk) {
  const Level& level = run.level;
  constexpr std::uint8_t unreached = 0xFF;
  std::vector<std::uint8_t> came_by(level.squares.size(), unreached);
  came_by[level.index(run.at)] = 0;
  for (const Monster& monster : level.monsters) {
    const bool will_stay = monster.has(Habit::stays_put) || monster.sleep > 0 || run.in_town();
    // What never moves is remembered, or a route in the dark would lead back to it time and again.
    const bool is_known =
        monster.is_seen || (monster.has(Habit::stays_put) && level[monster.at].has(Mark::known));
    if (risk == RouteRisk::cautious && is_known && monster.is_hostile() && will_stay)
      came_by[level.index(monster.at)] = 0;
  }

  std::vector<Point> queue{run.at};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    // Straight steps first, which makes for routes that look sensible.
    for (const std::uint8_t way : std::array<std::uint8_t, 8>{0, 2, 4, 6, 1, 3, 5, 7}) {
      Point at = queue[next] + compass.at(way).step;
      const Square& square = level[at];
      if (came_by[level.index(at)] != unreached || !square.is_passable() ||
          needed_for(square) > risk)
        continue;
      came_by[level.index(at)] = way;
      if (goal(at)) {
        std::vector<Point> route;
        for (; at != run.at; at = at - compass.at(came_by[level.index(at)]).step)
          route.push_back(at);
        return {route.rbegin(), route.rend()};
      }
      if (square.ground != Ground::entrance) queue.push_back(at);
    }
  }
  return {};
}

}  // namespace

std::vector<Point> find_route(const Run& run, const Goal& goal, RouteRisk max) {
  for (const RouteRisk risk : {RouteRisk::cautious, RouteRisk::forcing, RouteRisk::guessing}) {
    if (risk > max) break;
    if (auto route = search(run, goal, risk); !route.empty()) return route;
  }
  return {};
}

}  // namespace mudlark::dungeon
