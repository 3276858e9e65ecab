#include "dungeon/combat/damage.hpp"

#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int corpse_one_in = 10;
constexpr int critical_die = 5000;

constexpr int armoured_police_from = 15;

struct Slaying {
  Trait trait;
  Nature victim;
  int halves;
};
constexpr std::array<Slaying, 7> slayings{{
    {.trait = Trait::slay_alien, .victim = Nature::alien, .halves = 8},
    {.trait = Trait::slay_mutant, .victim = Nature::mutant, .halves = 6},
    {.trait = Trait::slay_creature, .victim = Nature::creature, .halves = 4},
    {.trait = Trait::slay_scum, .victim = Nature::scum, .halves = 4},
    {.trait = Trait::slay_robot, .victim = Nature::robot, .halves = 4},
    {.trait = Trait::frost, .victim = Nature::weak_to_frost, .halves = 3},
    {.trait = Trait::flame, .victim = Nature::weak_to_fire, .halves = 3},
}};

/// The original's file gives no sorts of treasure, so a monster's nature suggests one.
Treasure treasure_of(Run& run, const Species& species) {
  if (species.treasure != Treasure::any || run.dice.one_in(2)) return species.treasure;
  if (species.is(Nature::robot)) return Treasure::computers;
  if (species.is(Nature::alien)) return Treasure::alien_gear;
  return species.is(Nature::scum) ? Treasure::guns : Treasure::any;
}

void punish_murder(Run& run, const Species& victim) {
  run.say_bad("That was an innocent bystander. You think less of yourself.");
  run.report_news(
      fmt::format("is wanted for questioning about {}, {}.", victim.a(), describe_location(run)));
  lose_experience(run, 2 * run.hero.level);
  if (run.dice.one_in(2) &&
      summon(run, run.data->policeman(run.hero.level >= armoured_police_from), run.at))
    run.say_bad("A whistle blows. The police are here.");
}

void slay(Run& run, Monster& monster) {
  const Species& species = *monster.species;
  run.tell(
      monster.is_ally ? Tone::bad : Tone::good,
      fmt::format("{} {}.", the(monster), monster.is(Nature::robot) ? "falls to bits" : "dies"));
  if (monster.is_ally) return;
  ++run.kills[species.name];
  drop_loot(run, monster.at, species.habits, treasure_of(run, species));
  if (run.dice.one_in(corpse_one_in)) place_item(run, monster.at, {make_corpse(species)});
  if (monster.is(Nature::innocent)) return punish_murder(run, species);
  gain_experience(run,
                  std::int64_t{species.experience} * (1000 * species.level + 100) / run.hero.level);
  if (monster.is_city_boss) beat_boss(run, species);
}

}  // namespace

std::string the(const Monster& monster) {
  if (!monster.is_seen) return "something";
  if (!monster.is_ally) return monster.species->the();
  return monster.species->is_clone ? "your clone" : "your " + monster.species->name;
}

bool attack_hits(Run& run, int skill, int level, int plus, int ac) {
  const Constants& constants = run.constants();
  return run.roll_die(skill + constants.skill_per_level * level + constants.skill_per_plus * plus) >
             ac ||
         run.dice.one_in(constants.lucky_hit_one_in);
}

double hit_chance(const Run& run, int skill, int level, int plus, int ac) {
  const Constants& constants = run.constants();
  const double sides =
      std::max(skill + constants.skill_per_level * level + constants.skill_per_plus * plus, 1);
  const double by_skill = std::clamp((sides - ac) / sides, 0.0, 1.0);
  return by_skill + (1 - by_skill) / constants.lucky_hit_one_in;
}

double mean_of(Roll roll) {
  return (roll.sides > 0 ? roll.count * (roll.sides + 1.0) / 2 : 0) + roll.bonus;
}

int with_slaying(const Item& weapon, const Monster& target, int damage) {
  for (const Slaying& slaying : slayings) {
    if (weapon.has(slaying.trait) && target.is(slaying.victim)) return damage * slaying.halves / 2;
  }
  return damage;
}

int with_critical(Run& run, int damage, int weight, int plus) {
  if (run.roll_die(critical_die) > weight + 5 * plus + 3 * run.hero.level) return damage;
  const int force = weight + run.roll_die(650);
  const int grade = (force >= 400 ? 1 : 0) + (force >= 700 ? 1 : 0) + (force >= 900 ? 1 : 0);
  constexpr std::array praise{"That was a good one.", "That will leave a mark.",
                              "That was heard upstairs.", "That will be talked about for years."};
  run.say_good("{}", praise.at(grade));
  return damage * (grade + 2) + 5 * (grade + 1);
}

bool damage_monster(Run& run, Monster& monster, int damage) {
  if (!monster.is_alive()) return true;
  monster.sleep = 0;
  monster.health -= std::max(damage, 0);
  if (!monster.is_alive()) slay(run, monster);
  return !monster.is_alive();
}

void remove_monster(Monster& monster) { monster.health = -1; }

void drop_loot(Run& run, Point at, Flags<Habit> habits, Treasure sort) {
  const bool items = habits.has(Habit::drops_items);
  const bool cash = habits.has(Habit::drops_cash);
  if (!items && !cash) return;
  int number = 0;
  if (habits.has(Habit::often_drops_one) && run.dice.percent(60)) ++number;
  if (habits.has(Habit::mostly_drops_one) && run.dice.percent(90)) ++number;
  if (habits.has(Habit::drops_1d2)) number += run.roll_die(2);
  if (habits.has(Habit::drops_2d2)) number += run.dice.roll({2, 2});
  if (habits.has(Habit::drops_4d3)) number += run.dice.roll({4, 3});
  for (; number > 0; --number) {
    const bool is_item = items && (!cash || run.dice.one_in(2));
    place_item(run, at,
               {is_item ? make_random_item(run, run.power(), sort) : make_cash(run, run.power())});
  }
}

}  // namespace mudlark::dungeon
