#include "dungeon/map/layouts.hpp"

#include "dungeon/items/generation.hpp"
#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {
namespace {

/// With fewer there might be no floor for the stairs.
constexpr int min_room_picks = 8;

Point anywhere(Dice& dice, const Level& level) {
  return {dice.between(1, level.width() - 2), dice.between(1, level.height() - 2)};
}

void fill(Level& level, Ground ground) {
  level.each({1, 1}, {level.width() - 2, level.height() - 2},
             [&](Point at) { level[at].ground = ground; });
}

/// How many plots a level has, across and down.
Point plots_of(const Level& level) {
  return {level.width() / boss::plot_width, level.height() / boss::plot_height};
}

/// `usual_walks` is for a level of six plots by six.
void walk_at_random(Dice& dice, Level& level, int usual_walks, Ground left_behind) {
  const int walks = usual_walks * plots_of(level).x * plots_of(level).y / 36;
  for (int walk = 0; walk < walks; ++walk) {
    Point at = anywhere(dice, level);
    for (int step = 0; step < 60; ++step) {
      level[at].ground = left_behind;
      if (const Point next = at + turned(0, 2 * dice.between(0, 3)); level.is_inside(next))
        at = next;
    }
  }
}

void lay_vein(Dice& dice, const Constants& constants, Level& level, Ground mineral,
              int cash_one_in) {
  const int spread = constants.vein_spread;
  const Point step = dice.pick(compass).step;
  for (Point at = anywhere(dice, level); level.is_inside(at); at = at + step) {
    for (int lump = 0; lump < constants.vein_density; ++lump) {
      const Point near = at + Point{dice.between(-spread, spread), dice.between(-spread, spread)};
      if (!level.is_inside(near) || level[near].ground != Ground::granite) continue;
      level[near].ground = mineral;
      level[near].set(Mark::cash, dice.one_in(cash_one_in));
    }
  }
}

/// The centres of plots. Repeats count once.
std::vector<Point> plan_rooms(Dice& dice, const Level& level, int picks) {
  const Point plots = plots_of(level);
  std::set<Point> chosen;
  for (int pick = 0; pick < picks; ++pick)
    chosen.insert({boss::plot_width / 2 + boss::plot_width * dice.between(0, plots.x - 1),
                   boss::plot_height / 2 + boss::plot_height * dice.between(0, plots.y - 1)});
  std::vector<Point> centres(chosen.begin(), chosen.end());
  dice.shuffle(centres);
  return centres;
}

void dig_rooms(Dice& dice, const Constants& constants, Level& level, int depth, int power) {
  const std::vector<Point> centres =
      plan_rooms(dice, level, std::max(roll_normal(dice, constants.rooms, 2), min_room_picks));
  for (const Point centre : centres) {
    const bool lit = depth <= dice.between(1, 10);
    dig_room(dice, level, centre, lit, power > dice.between(1, constants.special_room_die));
  }
  for (std::size_t i = 1; i < centres.size(); ++i)
    dig_corridor(dice, constants, level, centres[i - 1], centres[i]);
  for (int vein = 0; vein < constants.magma_veins; ++vein)
    lay_vein(dice, constants, level, Ground::magma, constants.magma_cash_one_in);
  for (int vein = 0; vein < constants.quartz_veins; ++vein)
    lay_vein(dice, constants, level, Ground::quartz, constants.quartz_cash_one_in);
}

void dig_caves(Dice& dice, Level& level) {
  fill(level, Ground::quartz);
  walk_at_random(dice, level, 300, Ground::floor);
}

void dig_cavern(Dice& dice, Level& level) {
  fill(level, Ground::floor);
  walk_at_random(dice, level, 90, Ground::magma);
  level.each([&](Point at) { level[at].set(Mark::lit, dice.percent(70)); });
}

void dig_pillars(Dice& dice, Level& level) {
  level.each([&](Point at) {
    if (level.is_inside(at) && !dice.one_in(5)) level[at].ground = Ground::floor;
    level[at].set(Mark::lit);
  });
}

void dig_hall(Dice& dice, Level& level) {
  fill(level, Ground::floor);
  for (const Point centre : plan_rooms(dice, level, 24))
    dig_room(dice, level, centre, dice.one_in(2), true);
  level.each([&](Point at) {
    if (level[at].ground == Ground::granite && dice.one_in(10))
      level[at].become(Ground::secret_door);
  });
}

/// Adds to `reached` all that can be walked to from a square, and returns those squares.
std::vector<Point> flood(const Level& level, Point start, std::vector<char>& reached) {
  std::vector<Point> found{start};
  reached[level.index(start)] = 1;
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Direction& direction : compass) {
      const Point at = found[next] + direction.step;
      if (level[at].is_passable() && std::exchange(reached[level.index(at)], 1) == 0)
        found.push_back(at);
    }
  }
  return found;
}

/// The original left this to chance. Each lesser region gets a passage to the nearest part of the
/// greatest.
void join_regions(Level& level) {
  std::vector<char> reached(level.squares.size());
  std::vector<std::vector<Point>> regions;
  level.each([&](Point at) {
    if (level[at].is_passable() && reached[level.index(at)] == 0)
      regions.push_back(flood(level, at, reached));
  });
  std::ranges::stable_sort(regions, std::greater(),
                           [](const auto& region) { return region.size(); });
  std::vector<Point>& whole = regions.front();
  for (const std::vector<Point>& region : std::span(regions).subspan(1)) {
    const auto nearest_of = [](const std::vector<Point>& squares, Point to) {
      return *std::ranges::min_element(squares, {}, [&](Point at) { return distance(at, to); });
    };
    const Point goal = nearest_of(whole, region.front());
    for (Point at = nearest_of(region, goal); at != goal;) {
      at.x != goal.x ? at.x += std::clamp(goal.x - at.x, -1, 1)
                     : at.y += std::clamp(goal.y - at.y, -1, 1);
      if (!level[at].is_passable()) level[at].become(Ground::floor);
    }
    whole.insert(whole.end(), region.begin(), region.end());
  }
}

}  // namespace

Layout layout_at(int depth) {
  using enum Layout;
  constexpr std::array by_last_digit{hall,    rooms, caves, cavern, rooms,
                                     pillars, rooms, caves, cavern, rooms};
  return by_last_digit.at(depth % 10);
}

Level dig_level(Dice& dice, const Constants& constants, int depth, int power) {
  Level level(constants.level_width, constants.level_height);
  switch (layout_at(depth)) {
    case Layout::rooms:
      dig_rooms(dice, constants, level, depth, power);
      break;
    case Layout::caves:
      dig_caves(dice, level);
      break;
    case Layout::cavern:
      dig_cavern(dice, level);
      break;
    case Layout::pillars:
      dig_pillars(dice, level);
      break;
    case Layout::hall:
      dig_hall(dice, level);
      break;
  }
  join_regions(level);
  return level;
}

Level build_town(Dice dice) {
  Level town(66, 22);
  fill(town, Ground::floor);
  auto buildings = enumerators<Building, 12>();
  dice.shuffle(buildings);
  for (int plot = 0; plot < std::ssize(buildings); ++plot) {
    const Point centre{9 + 16 * (plot % 4), 4 + 6 * (plot / 4) + dice.between(0, 1)};
    const Point min = centre - Point{dice.between(3, 5), 1};
    const Point max = centre + Point{dice.between(3, 5), 1};
    town.each(min, max, [&](Point at) { town[at].ground = Ground::bedrock; });
    const Point door{dice.between(min.x + 1, max.x - 1), dice.one_in(2) ? min.y : max.y};
    town[door].become(Ground::entrance, static_cast<int>(buildings.at(plot)));
  }
  for (int stairs = 0; stairs < 3; ++stairs)
    town[{17 + 16 * stairs, dice.between(2, 19)}].become(Ground::down_stairs);
  town.each([&](Point at) { town[at].set(Mark::known); });
  return town;
}

}  // namespace mudlark::dungeon
