#include "dungeon/rules/traps.hpp"

#include "dungeon/combat/blasts.hpp"
#include "dungeon/combat/wounding.hpp"
#include "dungeon/effects/on_ground.hpp"
#include "dungeon/items/making.hpp"
#include "dungeon/items/pack.hpp"
#include "dungeon/map/arrival.hpp"
#include "dungeon/map/spawning.hpp"
#include "dungeon/rules/ending.hpp"
#include "dungeon/rules/experience.hpp"

namespace mudlark::dungeon {
namespace {

constexpr std::uint32_t chest_traps = 0x1F0;

void fall(Run& run, Roll damage, std::string_view cause) {
  if (run.hero.has(Trait::feather_fall)) return run.say("You drift down like a leaf.");
  hurt(run, run.dice.roll(damage), cause);
}

bool is_struck(Run& run, int sides, std::string_view cause) {
  const bool struck = lands(run, 125, 0, 0, run.hero.armour());
  if (struck) {
    hurt(run, run.die(sides), cause);
  } else {
    run.say("It glances off.");
  }
  return struck;
}

void pit(Run& run) { fall(run, {2, 6}, "a pit"); }

void trap_door(Run& run) {
  fall(run, {2, 8}, "a trap door");
  if (!run.is_over()) arrive_at(run, run.depth + 1);
}

template <Stat Which, int Sides>
void sapping_dart(Run& run) {
  if (is_struck(run, Sides, "a dart")) change_stat(run, Which, -1);
}

void slowing_dart(Run& run) {
  if (is_struck(run, 8, "a dart")) afflict(run, Condition::slowed, 10 + run.die(20));
}

void loose_rock(Run& run) {
  run.level[run.at].become(Ground::floor);
  set_down(run, run.at, {make_find(run, run.power())});
}

void rockfall(Run& run) {
  run.level[run.at].become(Ground::floor);
  hurt(run, run.dice.roll({2, 6}), "the ceiling");
  const auto beside = vacant_near(run, run.at, 1);
  if (beside && run.level[*beside].ground == Ground::floor && !run.level.finds.contains(*beside))
    run.level[*beside].become(Ground::rubble);
}

void corrosive_gas(Run& run) {
  if (!corrode_armour(run)) hurt(run, run.die(8), "corrosive gas");
}

void summoning(Run& run) {
  run.level[run.at].become(Ground::floor);
  summon_some(run, run.dice.between(3, 5));
}

template <Element What, int Count>
void blast(Run& run) {
  expose(run, What, run.dice.roll({Count, 6}), "a booby trap");
}

void bomb(Run& run) {
  run.level[run.at].become(Ground::floor);
  explode(run, run.at, Element::force, run.dice.roll({5, 6}), "a bomb", 5);
  afflict(run, Condition::blind, run.die(10) + 5);
  afflict(run, Condition::confused, run.die(10) + 5);
}

void level_teleport(Run& run) {
  arrive_at(run, run.depth + run.dice.pick(std::array{-5, -2, 2, 5}));
  run.say("You are {}.", whereabouts(run));
  warn_if_too_deep(run);
  afflict(run, Condition::confused, run.die(4) + 1);
}

struct Trap {
  std::string_view name;
  int difficulty;
  std::string_view sprung;
  void (*effect)(Run&);
};

// clang-format off
constexpr std::array<Trap, trap_kinds> traps{{
  {"open pit",        1, "The floor here is further down.",            pit},
  {"covered pit",     3, "That was not floor. That was carpet.",       pit},
  {"trap door",       5, "The floor opens on a hinge.",                trap_door},
  {"arrow trap",      3, "Something goes twang.",                      [](Run& run) { is_struck(run, 8, "an arrow"); }},
  {"weakening dart",  5, "A small dart zips out of the wall.",         sapping_dart<Stat::strength, 4>},
  {"sickening dart", 10, "A grubby dart zips out of the wall.",        sapping_dart<Stat::constitution, 8>},
  {"slowing dart",    7, "A sticky dart zips out of the wall.",        slowing_dart},
  {"sleep gas",       5, "There is a hiss, and a smell of lavender.",  [](Run& run) { paralyse(run, run.die(10) + 4); }},
  {"loose rock",      0, "You kick over a rock. Something was under it.", loose_rock},
  {"teleport rune",   5, "The floor flashes.",                         [](Run& run) { teleport_hero(run, 100); }},
  {"rockfall",        5, "Part of the ceiling resigns.",               rockfall},
  {"corrosive gas",  10, "A brown fog nibbles at you.",                corrosive_gas},
  {"summoning rune",  5, "A doorbell rings, and is answered.",         summoning},
  {"flame jet",      10, "A jet of flame says hello.",                 blast<Element::fire, 4>},
  {"acid sprinkler", 10, "The sprinklers come on. It is not water.",   blast<Element::acid, 4>},
  {"poison gas",      5, "Green fumes pour from a vent.",              blast<Element::gas, 2>},
  {"blinding gas",    5, "Something sprays you in the eyes.",          [](Run& run) { afflict(run, Condition::blind, run.die(50) + 50); }},
  {"bomb",           15, "Something underfoot stops ticking.",         bomb},
  {"express lift",   10, "Doors close. Music plays. Doors open.",      level_teleport},
}};
// clang-format on

void spring_chest(Run& run, const Item& chest) {
  const auto needle = [&] {
    run.warn("A needle finds your thumb.");
    hurt(run, run.die(4), "a chest");
  };
  if (chest.has(Catch::weakening_needle)) {
    needle();
    change_stat(run, Stat::strength, -1);
  }
  if (chest.has(Catch::poison_needle)) {
    needle();
    afflict(run, Condition::poisoned, 10 + run.die(20));
  }
  if (chest.has(Catch::sleep_gas)) paralyse(run, 10 + run.die(10));
  if (chest.has(Catch::alarm) && summon_some(run, 3))
    run.warn("An alarm goes off, and brings its owners.");
  if (chest.has(Catch::explosion)) {
    run.warn("The chest blows up, contents and all.");
    hurt(run, run.dice.roll({3, 8}), "a chest");
  }
}

}  // namespace

std::string_view trap_name(const Square& square) { return traps.at(square.detail).name; }

void spring_trap(Run& run) {
  Square& square = run.level[run.at];
  square.set(Mark::revealed);
  const Trap& trap = traps.at(square.detail);
  run.warn("{}", trap.sprung);
  trap.effect(run);
}

bool outwits(Run& run, int difficulty) {
  const Hero& hero = run.hero;
  const int skill = hero.talent(Talent::disarm) /
                    (hero.is(Condition::blind) || hero.is(Condition::confused) ? 10 : 1);
  return std::max(skill - difficulty, 6) > run.die(100);
}

void disarm_trap(Run& run, Point at) {
  const Trap& trap = traps.at(run.level[at].detail);
  if (outwits(run, trap.difficulty)) {
    run.cheer("You make the {} safe.", trap.name);
    run.level[at].become(Ground::floor);
    gain_experience(run, std::int64_t{1000} * trap.difficulty);
  } else if (run.die(run.hero.talent(Talent::disarm) + 20) > 2 || run.level.monster_at(at)) {
    run.mention(Tone::plain, fmt::format("You fiddle with the {}.", trap.name));
  } else {
    run.at = at;
    spring_trap(run);
  }
}

bool is_rigged(const Item& chest) { return (chest.flags & chest_traps) != 0; }

void open_chest(Run& run, Point at) {
  Item& chest = run.level.finds.at(at).item;
  if (chest.has(Catch::locked) && !outwits(run, chest.level))
    return run.mention(Tone::plain, "You work at the lock.");
  const Item opened = std::move(chest);
  run.level.finds.erase(at);
  run.say("The lid comes off.");
  spring_chest(run, opened);
  if (!opened.has(Catch::explosion))
    drop_loot(run, at, Flags<Habit>::from_bits(opened.flags & 0x7F00'0000U), Treasure::any);
}

void disarm_chest(Run& run, Point at) {
  Item& chest = run.level.finds.at(at).item;
  if (!is_rigged(chest)) return run.say("There is no trap on it.");
  if (outwits(run, chest.level)) {
    chest.flags &= ~chest_traps;
    run.cheer("You draw the chest's teeth.");
    gain_experience(run, std::int64_t{1000} * chest.level);
  } else if (run.dice.one_in(20)) {
    chest.set(Catch::locked, false);
    open_chest(run, at);
  } else {
    run.mention(Tone::plain, "You pick at the chest's wiring.");
  }
}

}  // namespace mudlark::dungeon
