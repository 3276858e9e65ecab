#include "dungeon/map/sight.hpp"

#include <utility>

namespace mudlark::dungeon {
namespace {

bool is_lit(const Run& run, Point at) {
  if (run.in_town() && !run.is_night()) return true;
  return run.level[at].has(Mark::lit) || (distance(run.at, at) <= 1 && run.hero.has_light());
}

bool is_in_line(const Run& run, Point at) {
  return distance(run.at, at) <= sight_range && run.level.has_sight(run.at, at);
}

/// Visits all that may be in sight, and little else. A line moves at most one square aside for each
/// onward, so in each quarter it cannot stray far from the open squares of the rank before.
template <class Visit>
void each_unwalled(const Level& level, Point from, Visit visit) {
  for (const int eighths : {0, 2, 4, 6}) {
    const Point onward = turned(eighths, 0);
    const Point aside = turned(eighths, 2);
    int min = 0;
    int max = 0;
    for (int rank = 1; rank <= sight_range && min <= max; ++rank) {
      const int first = std::exchange(min, rank + 1) - 1;
      const int last = std::exchange(max, -rank - 1) + 1;
      for (int file = first; file <= last; ++file) {
        const Point at =
            from + Point{rank * onward.x + file * aside.x, rank * onward.y + file * aside.y};
        visit(at);
        if (!level[at].is_open()) continue;
        min = std::min(min, file);
        max = file;
      }
    }
  }
}

bool can_see(const Run& run, const Monster& monster) {
  const Hero& hero = run.hero;
  if (run.turn <= monster.sensed_until) return true;
  if (hero.is(Condition::blind) || !is_in_line(run, monster.at)) return false;
  if (monster.is(Nature::warm) && distance(run.at, monster.at) <= hero.talent(Talent::infravision))
    return true;
  if (monster.has(Habit::invisible) && !hero.is(Condition::seeing_invisible) &&
      !hero.has(Trait::see_invisible))
    return false;
  return is_lit(run, monster.at);
}

}  // namespace

bool can_see(const Run& run, Point at) {
  return !run.hero.is(Condition::blind) && is_lit(run, at) && is_in_line(run, at);
}

std::vector<Point> surroundings(const Level& level, Point at) {
  std::vector<Point> found;
  if (!level[at].has(Mark::room)) {
    level.each_near(at, 4, [&](Point near) {
      if (distance(at, near) <= 4 && level.has_sight(at, near)) found.push_back(near);
    });
    return found;
  }
  std::vector<bool> reached(level.squares.size());
  found.push_back(at);
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Point from = found[next];
    if (!level[from].has(Mark::room) || !level[from].is_open()) continue;
    level.each_near(from, 1, [&](Point near) {
      if (!reached[level.index(near)]) found.push_back(near);
      reached[level.index(near)] = true;
    });
  }
  return found;
}

void update_field_of_view(Run& run) {
  Level& level = run.level;
  update_seen_monsters(run);
  level[run.at].set(Mark::known);
  if (run.hero.is(Condition::blind)) return;

  const Square& here = level[run.at];
  if (here.has(Mark::room) && here.has(Mark::lit) && !here.has(Mark::room_shown)) {
    for (const Point at : surroundings(level, run.at)) {
      level[at].set(Mark::known);
      level[at].set(Mark::room_shown, level[at].has(Mark::room));
    }
  }
  level.each_near(run.at, 1, [&](Point at) {
    if (is_lit(run, at)) level[at].set(Mark::known);
    if (level[at].has(Mark::cash)) level[at].set(Mark::revealed);
  });
  each_unwalled(level, run.at, [&](Point at) {
    Square& square = level[at];
    if (square.has(Mark::lit) && !square.has(Mark::known) && is_in_line(run, at))
      square.set(Mark::known);
  });
  for (auto& [at, floor_item] : level.floor_items)
    floor_item.is_seen = floor_item.is_seen || can_see(run, at);
}

void update_seen_monsters(Run& run) {
  for (Monster& monster : run.level.monsters) {
    const bool was_seen = std::exchange(monster.is_seen, can_see(run, monster));
    if (monster.is_seen && !was_seen && monster.is_hostile() && !run.in_town())
      run.is_disturbed = true;
  }
}

std::vector<const Monster*> monsters_in_view(const Run& run) {
  std::vector<const Monster*> seen;
  for (const Monster& monster : run.level.monsters) {
    if (monster.is_seen && monster.is_alive()) seen.push_back(&monster);
  }
  std::ranges::stable_sort(seen, {},
                           [&](const Monster* monster) { return distance(run.at, monster->at); });
  return seen;
}

}  // namespace mudlark::dungeon
