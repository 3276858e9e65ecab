#include "dungeon/actions/traps.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/combat/projectiles.hpp"
#include "dungeon/effects/terrain_effects.hpp"
#include "dungeon/hero/ending.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::uint32_t chest_drop_habits = 0x7F00'0000U;
constexpr int trap_attack_skill = 125;

constexpr std::uint32_t chest_traps = 0x1F0;

void fall(Run& run, Roll damage, std::string_view cause) {
  if (run.hero.has(Trait::feather_fall)) return run.say("You drift down like a leaf.");
  hurt(run, run.dice.roll(damage), cause);
}

bool is_struck(Run& run, int sides, std::string_view cause) {
  const bool struck = attack_hits(run, trap_attack_skill, 0, 0, run.hero.armour());
  if (struck) {
    hurt(run, run.roll_die(sides), cause);
  } else {
    run.say("It glances off.");
  }
  return struck;
}

void pit(Run& run) { fall(run, {2, 6}, "a pit"); }

void trap_door(Run& run) {
  fall(run, {2, 8}, "a trap door");
  if (!run.is_over()) go_to_depth(run, run.depth + 1);
}

template <Stat Which, int Sides>
void sapping_dart(Run& run) {
  if (is_struck(run, Sides, "a dart")) change_stat(run, Which, -1);
}

void slowing_dart(Run& run) {
  if (is_struck(run, 8, "a dart")) add_condition(run, Condition::slowed, 10 + run.roll_die(20));
}

void loose_rock(Run& run) {
  run.level[run.at].become(Ground::floor);
  place_item(run, run.at, {make_random_item(run, run.power())});
}

void rockfall(Run& run) {
  run.level[run.at].become(Ground::floor);
  hurt(run, run.dice.roll({2, 6}), "the ceiling");
  const auto beside = vacant_near(run, run.at, 1);
  if (beside && run.level[*beside].ground == Ground::floor &&
      !run.level.floor_items.contains(*beside))
    run.level[*beside].become(Ground::rubble);
}

void corrosive_gas(Run& run) {
  if (!corrode_armour(run)) hurt(run, run.roll_die(8), "corrosive gas");
}

void summoning(Run& run) {
  run.level[run.at].become(Ground::floor);
  summon_some(run, run.dice.between(3, 5));
}

template <Element What, int Count>
void blast(Run& run) {
  hurt_with_element(run, What, run.dice.roll({Count, 6}), "a booby trap");
}

void bomb(Run& run) {
  run.level[run.at].become(Ground::floor);
  explode(run, run.at, Element::force, run.dice.roll({5, 6}), "a bomb", 5);
  add_condition(run, Condition::blind, run.roll_die(10) + 5);
  add_condition(run, Condition::confused, run.roll_die(10) + 5);
}

void level_teleport(Run& run) {
  go_to_depth(run, run.depth + run.dice.pick(std::array{-5, -2, 2, 5}));
  run.say("You are {}.", describe_location(run));
  warn_if_too_deep(run);
  add_condition(run, Condition::confused, run.roll_die(4) + 1);
}

struct Trap {
  std::string_view name;
  int difficulty;
  std::string_view sprung;
  void (*effect)(Run&);
};

constexpr std::array<Trap, trap_kinds> traps{{
    {.name = "open pit",
     .difficulty = 1,
     .sprung = "The floor here is further down.",
     .effect = pit},
    {.name = "covered pit",
     .difficulty = 3,
     .sprung = "That was not floor. That was carpet.",
     .effect = pit},
    {.name = "trap door",
     .difficulty = 5,
     .sprung = "The floor opens on a hinge.",
     .effect = trap_door},
    {.name = "arrow trap",
     .difficulty = 3,
     .sprung = "Something goes twang.",
     .effect = [](Run& run) { is_struck(run, 8, "an arrow"); }},
    {.name = "weakening dart",
     .difficulty = 5,
     .sprung = "A small dart zips out of the wall.",
     .effect = sapping_dart<Stat::strength, 4>},
    {.name = "sickening dart",
     .difficulty = 10,
     .sprung = "A grubby dart zips out of the wall.",
     .effect = sapping_dart<Stat::constitution, 8>},
    {.name = "slowing dart",
     .difficulty = 7,
     .sprung = "A sticky dart zips out of the wall.",
     .effect = slowing_dart},
    {.name = "sleep gas",
     .difficulty = 5,
     .sprung = "There is a hiss, and a smell of lavender.",
     .effect = [](Run& run) { paralyse(run, run.roll_die(10) + 4); }},
    {.name = "loose rock",
     .difficulty = 0,
     .sprung = "You kick over a rock. Something was under it.",
     .effect = loose_rock},
    {.name = "teleport rune",
     .difficulty = 5,
     .sprung = "The floor flashes.",
     .effect = [](Run& run) { teleport_hero(run, 100); }},
    {.name = "rockfall",
     .difficulty = 5,
     .sprung = "Part of the ceiling resigns.",
     .effect = rockfall},
    {.name = "corrosive gas",
     .difficulty = 10,
     .sprung = "A brown fog nibbles at you.",
     .effect = corrosive_gas},
    {.name = "summoning rune",
     .difficulty = 5,
     .sprung = "A doorbell rings, and is answered.",
     .effect = summoning},
    {.name = "flame jet",
     .difficulty = 10,
     .sprung = "A jet of flame says hello.",
     .effect = blast<Element::fire, 4>},
    {.name = "acid sprinkler",
     .difficulty = 10,
     .sprung = "The sprinklers come on. It is not water.",
     .effect = blast<Element::acid, 4>},
    {.name = "poison gas",
     .difficulty = 5,
     .sprung = "Green fumes pour from a vent.",
     .effect = blast<Element::gas, 2>},
    {.name = "blinding gas",
     .difficulty = 5,
     .sprung = "Something sprays you in the eyes.",
     .effect = [](Run& run) { add_condition(run, Condition::blind, run.roll_die(50) + 50); }},
    {.name = "bomb",
     .difficulty = 15,
     .sprung = "Something underfoot stops ticking.",
     .effect = bomb},
    {.name = "express lift",
     .difficulty = 10,
     .sprung = "Doors close. Music plays. Doors open.",
     .effect = level_teleport},
}};

void spring_chest(Run& run, const Item& chest) {
  const auto needle = [&] {
    run.say_bad("A needle finds your thumb.");
    hurt(run, run.roll_die(4), "a chest");
  };
  if (chest.has(ChestFlag::weakening_needle)) {
    needle();
    change_stat(run, Stat::strength, -1);
  }
  if (chest.has(ChestFlag::poison_needle)) {
    needle();
    add_condition(run, Condition::poisoned, 10 + run.roll_die(20));
  }
  if (chest.has(ChestFlag::sleep_gas)) paralyse(run, 10 + run.roll_die(10));
  if (chest.has(ChestFlag::alarm) && summon_some(run, 3))
    run.say_bad("An alarm goes off, and brings its owners.");
  if (chest.has(ChestFlag::explosion)) {
    run.say_bad("The chest blows up, contents and all.");
    hurt(run, run.dice.roll({3, 8}), "a chest");
  }
}

}  // namespace

std::string_view trap_name(const Square& square) { return traps.at(square.detail).name; }

void spring_trap(Run& run) {
  Square& square = run.level[run.at];
  square.set(Mark::revealed);
  const Trap& trap = traps.at(square.detail);
  run.say_bad("{}", trap.sprung);
  trap.effect(run);
}

bool passes_disarm_check(Run& run, int difficulty) {
  const Hero& hero = run.hero;
  const int skill = hero.talent(Talent::disarm) /
                    (hero.is(Condition::blind) || hero.is(Condition::confused) ? 10 : 1);
  return std::max(skill - difficulty, 6) > run.roll_die(100);
}

void disarm_trap(Run& run, Point at) {
  const Trap& trap = traps.at(run.level[at].detail);
  if (passes_disarm_check(run, trap.difficulty)) {
    run.say_good("You make the {} safe.", trap.name);
    run.level[at].become(Ground::floor);
    gain_experience(run, experience_point * trap.difficulty);
  } else if (run.roll_die(run.hero.talent(Talent::disarm) + 20) > 2 || run.level.monster_at(at)) {
    run.say_quietly(Tone::plain, fmt::format("You fiddle with the {}.", trap.name));
  } else {
    run.at = at;
    spring_trap(run);
  }
}

bool is_trapped(const Item& chest) { return (chest.flags & chest_traps) != 0; }

void open_chest(Run& run, Point at) {
  Item& chest = run.level.floor_items.at(at).item;
  if (chest.has(ChestFlag::locked) && !passes_disarm_check(run, chest.level))
    return run.say_quietly(Tone::plain, "You work at the lock.");
  const Item opened = std::move(chest);
  run.level.floor_items.erase(at);
  run.say("The lid comes off.");
  spring_chest(run, opened);
  if (!opened.has(ChestFlag::explosion))
    drop_loot(run, at, Flags<Habit>::from_bits(opened.flags & chest_drop_habits), Treasure::any);
}

void disarm_chest(Run& run, Point at) {
  Item& chest = run.level.floor_items.at(at).item;
  if (!is_trapped(chest)) return run.say("There is no trap on it.");
  if (passes_disarm_check(run, chest.level)) {
    chest.flags &= ~chest_traps;
    run.say_good("You draw the chest's teeth.");
    gain_experience(run, experience_point * chest.level);
  } else if (run.dice.one_in(20)) {
    chest.set(ChestFlag::locked, false);
    open_chest(run, at);
  } else {
    run.say_quietly(Tone::plain, "You pick at the chest's wiring.");
  }
}

}  // namespace mudlark::dungeon
