#include "dungeon/actions/travel.hpp"

#include "dungeon/actions/foes_in_the_way.hpp"
#include "dungeon/actions/movement.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/map/sight.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int longest_trip = 100;

bool is_threatened(const Run& run) {
  return !run.in_town() && std::ranges::any_of(run.level.monsters, [&](const Monster& monster) {
    return monster.is_seen && monster.is_hostile() && monster.sleep == 0 &&
           !monster.has(Habit::stays_put) && distance(run.at, monster.at) <= 4;
  });
}

/// Stops early once the goal is one no longer. Returns how many steps it tried.
int follow(Run& run, const std::vector<Point>& route, const Goal& goal, bool is_setting_off) {
  int tried = 0;
  for (auto next = route.begin(); next != route.end() && tried < longest_trip && goal(route.back());
       ++tried) {
    if (is_blocked(run, *next, is_setting_off && tried == 0)) break;
    const Point from = run.at;
    run.level[*next].ground == Ground::secret_door ? search(run) : step(run, *next - from);
    if (is_threatened(run) || (run.at != from && run.at != *next)) run.is_disturbed = true;
    if (run.is_disturbed) break;
    if (run.at == *next) ++next;
  }
  return tried + 1;
}

bool is_notable(const Run& run, Point at) {
  const Square& square = run.level[at];
  const bool is_plain = square.ground == Ground::floor || square.is_wall() ||
                        (square.ground == Ground::trap && !square.has(Mark::revealed));
  return !is_plain || run.level.floor_items.contains(at);
}

/// The one way on from a square of corridor, if there is just one.
std::optional<Point> bend(const Run& run, Point way) {
  std::vector<Point> ways;
  for (const int eighths : {0, 2, 4, 6}) {
    const Point side = turned(0, eighths);
    if (side != Point() - way && !run.level[run.at + side].is_wall()) ways.push_back(side);
  }
  return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

bool is_worth_a_look(const Run& run, Point at) {
  const Level& level = run.level;
  if (level[at].ground == Ground::entrance) return false;
  if (const auto found = level.floor_items.find(at);
      found != level.floor_items.end() && found->second.is_seen && !found->second.is_ignored)
    return true;
  return std::ranges::any_of(
      compass, [&](const Direction& way) { return !level[at + way.step].has(Mark::known); });
}

}  // namespace

void dash(Run& run, Point way) {
  const auto walls_beside = [&] {
    const int heading = bearing(way);
    return std::pair(run.level[run.at + turned(heading, 2)].is_wall(),
                     run.level[run.at + turned(heading, -2)].is_wall());
  };
  for (int steps = 0; steps < longest_trip && !is_blocked(run, run.at + way); ++steps) {
    const auto before = walls_beside();
    step(run, way);
    if (run.is_disturbed || is_threatened(run) || is_notable(run, run.at)) return;
    const bool in_corridor =
        !run.in_town() && !run.level[run.at].has(Mark::room) && (way.x == 0 || way.y == 0);
    if (const auto onward = in_corridor ? bend(run, way) : std::nullopt) {
      way = *onward;
    } else if (steps > 0 && walls_beside() != before) {
      return;
    }
    const int heading = bearing(way);
    if (std::ranges::any_of(std::array{-1, 0, 1}, [&](int eighths) {
          return is_notable(run, run.at + turned(heading, eighths));
        }))
      return;
  }
}

void explore(Run& run) {
  for (const Direction& way : compass) {
    const Monster* foe = foe_at(run, run.at + way.step);
    if (foe && !foe->has(Habit::stays_put)) return attack_if_healthy(run, *foe);
  }
  // In the dark the edge of the map never recedes, and the hero would pace along it for ever.
  if (run.hero.is(Condition::blind))
    return run.say(
        "You cannot explore blind. Rest (R) until it passes, or step into what hits you.");
  if (!run.hero.has_light()) return run.say("You need a light to explore. {}", light_advice(run));
  const Goal curious = [&](Point at) { return is_worth_a_look(run, at); };
  const Goal unseen = [&](Point at) { return !run.level[at].has(Mark::known); };
  for (int steps = 0; steps < longest_trip && !run.is_disturbed;) {
    if (const auto route = find_route(run, curious, RouteRisk::forcing); !route.empty()) {
      steps += follow(run, route, curious, steps == 0);
    } else if (const auto hunch = find_route(run, unseen, RouteRisk::guessing); !hunch.empty()) {
      run.say_quietly(Tone::plain, "You follow a draught.");
      steps += follow(run, hunch, unseen, steps == 0);
    } else {
      return run.say("You have seen all there is to see here.");
    }
  }
}

}  // namespace mudlark::dungeon
