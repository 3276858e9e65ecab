#pragma once

#include "dungeon/combat/projectiles.hpp"
#include "dungeon/effects/effect.hpp"
#include "dungeon/effects/gear_effects.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/effects/terrain_effects.hpp"
#include "dungeon/map/sight.hpp"

// The templates from which the effects of items and skills are built.
namespace mudlark::dungeon::effect_parts {

template <auto Act, auto... Arguments>
bool does(EffectContext use) {
  return Act(use.run, Arguments...);
}

template <auto Act>
bool aims(EffectContext use) {
  return Act(use.run, use.aim);
}

template <MonsterEffect Act>
bool on_first_in_line(EffectContext use) {
  Monster* monster = first_in_line(use.run, use.aim);
  return monster != nullptr && Act(use.run, *monster);
}

template <MonsterEffect Act, int Reach = sight_range>
bool on_all_in_sight(EffectContext use) {
  return to_all_near(use.run, Reach, Act);
}

/// Each is done, whether or not those before it were noticed.
template <auto... Acts>
bool all_of(EffectContext use) {
  bool noticed = false;
  ((noticed |= Acts(use)), ...);
  return noticed;
}

template <int Count, int Sides, int Bonus = 0>
bool heals(EffectContext use) {
  return heal(use.run, use.run.dice.roll({Count, Sides, Bonus}));
}

template <Condition What, int Sides, int Bonus>
bool causes(EffectContext use) {
  return add_condition(use.run, What, use.run.roll_die(Sides) + Bonus);
}

template <Element What, int Count, int Sides, int Bonus = 0>
bool bolt(EffectContext use) {
  return fire_bolt(use.run, use.aim, What, use.run.dice.roll({Count, Sides, Bonus}));
}

template <Element What, int Count, int Sides, int Bonus>
bool ball(EffectContext use) {
  return burst(use.run, landing_point(use.run, use.aim), What,
               use.run.dice.roll({Count, Sides, Bonus}));
}

template <PendingChoice Choice>
bool grants_choice(EffectContext use) {
  use.run.pending_choices.push_back(Choice);
  return true;
}

inline bool banish(Run& run, Monster& monster) {
  if (!teleport(run, monster, 100)) return false;
  run.say("It is someone else's problem now.");
  return true;
}

inline bool slows_poison(EffectContext use) {
  int& turns = use.run.hero.conditions[Condition::poisoned];
  if (turns == 0) return false;
  turns = (turns + 1) / 2;
  use.run.say("The poison loses some of its bite.");
  return true;
}

inline bool wards(EffectContext use) {
  return add_condition(use.run, Condition::warded, use.run.roll_die(25) + 3 * use.run.hero.level);
}

inline bool is_visible(const Monster& monster) { return !monster.has(Habit::invisible); }
inline bool is_invisible(const Monster& monster) { return monster.has(Habit::invisible); }
inline bool is_scum(const Monster& monster) { return monster.is(Nature::scum); }

}  // namespace mudlark::dungeon::effect_parts
