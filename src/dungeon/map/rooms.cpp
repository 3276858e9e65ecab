#include "dungeon/map/layouts.hpp"

namespace mudlark::dungeon {
namespace {

/// Lays the squares that `within` picks out of a box as floor, and walls them in.
template <class Within>
void lay_floor(Level& level, Point min, Point max, bool lit, Within within) {
  level.each(min, max, [&](Point at) {
    if (!level.is_inside(at) || !within(at)) return;
    level.each_near(at, 1, [&](Point near) {
      Square& square = level[near];
      if (square.ground == Ground::floor && !square.has(Mark::room)) square.become(Ground::granite);
      square.set(Mark::room);
      square.set(Mark::lit, lit);
    });
    level[at].become(Ground::floor);
  });
}

void lay_box(Level& level, Point min, Point max, bool lit) {
  lay_floor(level, min, max, lit, [](Point) { return true; });
}

void lay_plain(Dice& dice, Level& level, Point centre, bool lit) {
  const Point min = centre - Point{dice.between(1, 11), dice.between(1, 4)};
  lay_box(level, min, centre + Point{dice.between(1, 11), dice.between(1, 3)}, lit);
}

void lay_overlapping(Dice& dice, Level& level, Point centre, bool lit) {
  for (int part = dice.between(2, 3); part > 0; --part) lay_plain(dice, level, centre, lit);
}

void lay_inner_room(Dice& dice, Level& level, Point centre, bool lit) {
  lay_box(level, centre - Point{10, 4}, centre + Point{10, 4}, lit);
  level.each(centre - Point{8, 2}, centre + Point{8, 2}, [&](Point at) {
    const Point offset = at - centre;
    if (std::abs(offset.x) == 8 || std::abs(offset.y) == 2) level[at].become(Ground::granite);
  });
  const Point door = centre + dice.pick(std::array<Point, 4>{{{8, 0}, {-8, 0}, {0, 2}, {0, -2}}});
  level[door].become(Ground::secret_door);
}

void lay_cross(Dice& dice, Level& level, Point centre, bool lit) {
  const int reach = dice.between(4, 11);
  lay_box(level, centre - Point{reach, 1}, centre + Point{reach, 1}, lit);
  lay_box(level, centre - Point{2, 4}, centre + Point{2, 4}, lit);
}

void lay_circle(Dice& dice, Level& level, Point centre, bool lit) {
  // Squares are twice as tall as they are wide.
  const int radius = dice.between(3, 4);
  lay_floor(level, centre - Point{2 * radius, radius}, centre + Point{2 * radius, radius}, lit,
            [&](Point at) {
              const Point offset = at - centre;
              return offset.x * offset.x + 4 * offset.y * offset.y <= 4 * radius * radius + radius;
            });
}

void lay_collapsed(Dice& dice, Level& level, Point centre, bool lit) {
  lay_box(level, centre - Point{9, 3}, centre + Point{9, 3}, lit);
  level.each(centre - Point{9, 3}, centre + Point{9, 3}, [&](Point at) {
    if (at != centre && dice.one_in(5))
      level[at].become(dice.one_in(2) ? Ground::rubble : Ground::quartz);
  });
}

constexpr std::array special_rooms{lay_overlapping, lay_inner_room, lay_cross, lay_circle,
                                   lay_collapsed};

Point heading(Dice& dice, Point from, Point to) {
  const Point step{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
  if (step.x == 0 || step.y == 0) return step;
  return dice.one_in(2) ? Point{step.x, 0} : Point{0, step.y};
}

bool is_room_wall(const Square& square) {
  return square.has(Mark::room) && square.ground == Ground::granite;
}

/// Whether a square has walls on two opposite sides, and floor on the others.
bool is_doorway(const Level& level, Point at) {
  const auto both = [&](Point step, bool walls) {
    return level[at + step].is_wall() == walls && level[at - step].is_wall() == walls;
  };
  return (both({1, 0}, true) && both({0, 1}, false)) || (both({0, 1}, true) && both({1, 0}, false));
}

void hang_door(Dice& dice, Square& square) {
  square.become(dice.pick(std::array{Ground::open_door, Ground::shut_door, Ground::secret_door}));
  if (square.ground != Ground::shut_door) return;
  const int twelfth = dice.between(1, 12);
  if (twelfth <= 3) square.detail = static_cast<std::uint8_t>(dice.between(1, 10));
  square.set(Mark::stuck, twelfth == 3);
}

void hang_doors(Dice& dice, Level& level, const std::vector<Point>& places, int chance) {
  for (const Point at : places) {
    bool beside_a_door = false;
    level.each_near(at, 1, [&](Point near) {
      beside_a_door |= level[near].is_door() || level[near].ground == Ground::secret_door;
    });
    if (level[at].ground == Ground::floor && !beside_a_door && is_doorway(level, at) &&
        dice.percent(chance))
      hang_door(dice, level[at]);
  }
}

}  // namespace

void dig_room(Dice& dice, Level& level, Point centre, bool lit, bool special) {
  (special ? dice.pick(special_rooms) : lay_plain)(dice, level, centre, lit);
}

void dig_corridor(Dice& dice, const Constants& constants, Level& level, Point from, Point to) {
  std::vector<Point> entrances;
  std::vector<Point> junctions;
  Point step = heading(dice, from, to);
  bool digging = false;
  for (int steps = 0; from != to && steps < 2000; ++steps) {
    if (dice.percent(constants.corridor_turn_percent))
      step = dice.one_in(constants.corridor_stray_one_in) ? turned(0, 2 * dice.between(0, 3))
                                                          : heading(dice, from, to);
    const Point next = from + step;
    // A corridor goes straight through a room's wall, and never along it.
    if (!level.is_inside(next) ||
        (is_room_wall(level[next]) &&
         (!level.is_inside(next + step) || is_room_wall(level[next + step])))) {
      step = dice.one_in(2) ? heading(dice, from, to) : turned(0, 2 * dice.between(0, 3));
      continue;
    }
    from = next;
    if (is_room_wall(level[from])) {
      level[from].become(Ground::floor);
      entrances.push_back(from);
      from = from + step;
    }
    const bool was_digging = std::exchange(digging, level[from].ground < Ground::bedrock);
    if (digging) {
      level[from].become(Ground::floor);
    } else if (was_digging && !level[from].has(Mark::room)) {
      junctions.push_back(from - step);
      if (steps > 15 && !dice.percent(constants.corridor_cross_percent)) break;
    }
  }
  hang_doors(dice, level, entrances, constants.room_door_percent);
  hang_doors(dice, level, junctions, constants.junction_door_percent);
}

}  // namespace mudlark::dungeon
