#include "dungeon/actions/threat.hpp"

#include <cmath>

#include "dungeon/actions/melee.hpp"
#include "dungeon/actions/shooting.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/monsters/attacks.hpp"
#include "dungeon/monsters/spells.hpp"

namespace mudlark::dungeon {
namespace {

constexpr double longest_fight = 999;
/// The share of the hero's health that a fight must cost, to be more than each kind of threat.
constexpr std::array<double, 4> threat_bounds{0.1, 0.3, 0.6, 1};

double damage_in_a_turn(const Run& run, const Monster& monster) {
  const Hero& hero = run.hero;
  const Species& species = *monster.species;
  const double casts =
      species.casts_one_in > 0 && !species.spells.empty() ? 1.0 / species.casts_one_in : 0;
  const int speed = monster.speed - hero.speed();
  const double actions = speed > 0 ? speed : 1.0 / (2 - speed);
  return actions * (casts * expected_damage_of_a_spell(hero, species, monster.health) +
                    (1 - casts) * expected_damage_of_blows(run, species));
}

}  // namespace

Forecast forecast(const Run& run, const Monster& monster) {
  const Hero& hero = run.hero;
  const Species& species = *monster.species;
  const double dealt =
      std::max({expected_melee_damage(run, species), expected_shot_damage(run, species), 0.001});
  const double turns = std::min(std::ceil((monster.health + 1) / dealt), longest_fight);
  const double damage = std::min(turns * damage_in_a_turn(run, monster), 1e6);
  const double share = damage / std::max(hero.health, 1);

  auto grade = std::ranges::count_if(threat_bounds, [&](double bound) { return share >= bound; });
  if (grade == 0 && !only_hurts(species)) ++grade;
  if (can_paralyse(species) && !hero.has(Trait::free_action)) ++grade;
  return {.turns = static_cast<int>(turns),
          .damage = static_cast<int>(std::lround(damage)),
          .threat = std::min(static_cast<Threat>(grade), Threat::deadly)};
}

Monster typical(const Species& species) {
  const Roll dice = species.hit_dice;
  const int health = std::max(
      species.is(Nature::full_health) ? dice.count * dice.sides : static_cast<int>(mean_of(dice)),
      1);
  return {.species = &species,
          .health = health,
          .max_health = health,
          .ac = species.ac,
          .speed = species.speed};
}

}  // namespace mudlark::dungeon
