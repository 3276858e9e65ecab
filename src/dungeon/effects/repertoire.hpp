#pragma once

#include "dungeon/combat/blasts.hpp"
#include "dungeon/effects/effect.hpp"
#include "dungeon/effects/on_gear.hpp"
#include "dungeon/effects/on_ground.hpp"
#include "dungeon/effects/on_monsters.hpp"
#include "dungeon/map/sight.hpp"

// The words that the tables of items and of skills are written in.
namespace mudlark::dungeon::repertoire {

template <auto Act, auto... Arguments>
bool does(Use use) {
  return Act(use.run, Arguments...);
}

template <auto Act>
bool aims(Use use) {
  return Act(use.run, use.aim);
}

template <MonsterEffect Act>
bool at_foe(Use use) {
  Monster* monster = first_in_line(use.run, use.aim);
  return monster != nullptr && Act(use.run, *monster);
}

template <MonsterEffect Act, int Reach = sight_range>
bool at_all(Use use) {
  return to_all_near(use.run, Reach, Act);
}

/// Each is done, whether or not those before it were noticed.
template <auto... Acts>
bool all_of(Use use) {
  bool noticed = false;
  ((noticed |= Acts(use)), ...);
  return noticed;
}

template <int Count, int Sides, int Bonus = 0>
bool heals(Use use) {
  return heal(use.run, use.run.dice.roll({Count, Sides, Bonus}));
}

template <Condition What, int Sides, int Bonus>
bool brings(Use use) {
  return afflict(use.run, What, use.run.die(Sides) + Bonus);
}

template <Element What, int Count, int Sides, int Bonus = 0>
bool bolt(Use use) {
  return fire_bolt(use.run, use.aim, What, use.run.dice.roll({Count, Sides, Bonus}));
}

template <Element What, int Count, int Sides, int Bonus>
bool ball(Use use) {
  return burst(use.run, landing(use.run, use.aim), What, use.run.dice.roll({Count, Sides, Bonus}));
}

template <Owed Choice>
bool owes(Use use) {
  use.run.owed.push_back(Choice);
  return true;
}

inline bool banish(Run& run, Monster& monster) {
  if (!teleport(run, monster, 100)) return false;
  run.say("It is someone else's problem now.");
  return true;
}

inline bool slows_poison(Use use) {
  int& turns = use.run.hero.conditions[Condition::poisoned];
  if (turns == 0) return false;
  turns = (turns + 1) / 2;
  use.run.say("The poison loses some of its bite.");
  return true;
}

inline bool wards(Use use) {
  return afflict(use.run, Condition::warded, use.run.die(25) + 3 * use.run.hero.level);
}

inline bool is_visible(const Monster& monster) { return !monster.has(Habit::invisible); }
inline bool is_invisible(const Monster& monster) { return monster.has(Habit::invisible); }
inline bool is_scum(const Monster& monster) { return monster.is(Nature::scum); }

}  // namespace mudlark::dungeon::repertoire
