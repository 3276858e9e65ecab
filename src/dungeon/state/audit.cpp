#include "dungeon/state/audit.hpp"

namespace mudlark::dungeon {

std::vector<std::string> audit(const Run& run) {
  std::vector<std::string> faults;
  if (run.stage != Run::Stage::play) return faults;
  const auto check = [&](bool holds, std::string_view rule) {
    if (!holds) faults.emplace_back(rule);
  };
  const Hero& hero = run.hero;
  const Level& level = run.level;
  check(level.is_inside(run.at) && level[run.at].is_open(), "the hero stands on open ground");
  check(hero.health >= 0 && hero.health <= hero.max_health(), "health is in range");
  check(hero.resources >= 0 && hero.resources <= hero.max_resources(), "resources are in range");
  check(hero.cash >= 0 && run.bank.savings >= 0 && run.bank.debt >= 0, "no sum is negative");
  check(hero.pack.size() <= Hero::pack_slots, "the pack has at most its slots");
  check(std::ranges::is_sorted(hero.pack, std::greater(), &Item::tval), "the pack is in order");
  check(std::ranges::all_of(hero.pack, [](const Item& item) { return item.number > 0; }),
        "no slot is empty");
  check(level.monsters.size() <= Level::max_monsters &&
            level.floor_items.size() <= Level::max_floor_items,
        "the level is within its limits");

  std::vector<Point> taken{run.at};
  for (const Monster& monster : level.monsters) {
    check(monster.is_alive() && level.is_inside(monster.at),
          "monsters are alive, and on the level");
    taken.push_back(monster.at);
  }
  std::ranges::sort(taken);
  check(std::ranges::adjacent_find(taken) == taken.end(), "no two stand on one square");
  return faults;
}

}  // namespace mudlark::dungeon
