#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {

bool is_vacant(const Run& run, Point at) {
  return run.level.is_inside(at) && run.level[at].is_open() &&
         run.level[at].ground != Ground::entrance && at != run.at && !run.level.monster_at(at);
}

Point vacant_floor(Run& run, int min_distance) {
  const Level& level = run.level;
  // The search gets less fussy as it goes, so that it ends even on a level that has caved in.
  for (int tried = 0; tried < 20'000; ++tried) {
    const Point at{run.roll_die(level.width() - 2), run.roll_die(level.height() - 2)};
    if (level[at].ground == Ground::floor && distance(run.at, at) >= min_distance - tried / 100 &&
        is_vacant(run, at))
      return at;
  }
  return run.at;
}

std::optional<Point> vacant_near(Run& run, Point centre, int reach) {
  const Point max{std::min(reach, run.level.width()), std::min(reach, run.level.height())};
  for (int tried = 0; tried < 500; ++tried) {
    const Point at =
        centre + Point{run.dice.between(-max.x, max.x), run.dice.between(-max.y, max.y)};
    if (distance(centre, at) <= reach && is_vacant(run, at) &&
        (reach > 3 || run.level.has_sight(centre, at)))
      return at;
  }
  return std::nullopt;
}

const Species& random_species(Run& run) {
  if (run.in_town()) return run.dice.pick(run.data->townsfolk());
  const int deeper =
      run.dice.one_in(run.constants().deep_monster_one_in) ? run.dice.roll({2, 3}) : 0;
  const auto possible = run.data->wanderers_to(run.power() + deeper);
  if (deeper > 0) return *run.dice.pick(possible.last(std::min<std::size_t>(possible.size(), 8)));
  return *run.dice.pick(possible);
}

const Species& random_species(Run& run, Nature nature) {
  std::vector<const Species*> fitting;
  std::ranges::copy_if(run.data->wanderers_to(run.power() + 2), std::back_inserter(fitting),
                       [&](const Species* one) { return one->is(nature); });
  return fitting.empty() ? random_species(run) : *run.dice.pick(fitting);
}

Monster* spawn(Run& run, const Species& species, Point at) {
  if (run.level.monsters.size() >= Level::max_monsters || at == run.at) return nullptr;
  const Roll dice = species.hit_dice;
  const int health =
      std::max(species.is(Nature::full_health) ? dice.count * dice.sides : run.dice.roll(dice), 1);
  const int sleep = species.sleep > 0 ? species.sleep / 5 + run.roll_die(species.sleep) : 0;
  return &run.level.monsters.emplace_back(
      Monster{&species, at, health, health, species.ac, species.speed, sleep});
}

Monster* summon(Run& run, const Species& species, Point near) {
  const std::optional<Point> at = vacant_near(run, near, 2);
  Monster* monster = at ? spawn(run, species, *at) : nullptr;
  if (monster) monster->sleep = 0;
  return monster;
}

bool summon_some(Run& run, int number) {
  bool any = false;
  for (; number > 0; --number) any |= summon(run, random_species(run), run.at) != nullptr;
  return any;
}

}  // namespace mudlark::dungeon
