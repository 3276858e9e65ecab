#pragma once

#include "dungeon/state/run.hpp"

// What can happen to the hero's body. Those that return a bool say whether it was felt.
namespace mudlark::dungeon {

enum class Element : std::uint8_t { force, lightning, gas, acid, frost, fire, holy, light };

struct ConditionInfo {
  std::string_view label;
  std::string_view begins;
  std::string_view ends;
};
const ConditionInfo& info_of(Condition condition);
constexpr bool is_beneficial(Condition condition) { return condition >= Condition::hasted; }

struct InjuryInfo {
  std::string_view name;
  std::string_view effect;
};
const InjuryInfo& info_of(Injury injury);

/// `cause` completes "Killed by".
void hurt(Run& run, int damage, std::string_view cause);
/// The same, halved by resistance, and with what else the element does.
void hurt_with_element(Run& run, Element element, int damage, std::string_view cause);
bool heal(Run& run, int amount);
/// After anything that may have lowered the most that they can be.
void cap_vitals(Hero& hero);

/// Adds turns of a condition, good or bad.
bool add_condition(Run& run, Condition condition, int turns);
bool cure(Run& run, Condition condition);
/// Unless free action prevents it.
bool paralyse(Run& run, int turns);
void injure(Run& run);

/// A loss can be restored, unless the stat is sustained and there is none.
bool change_stat(Run& run, Stat stat, int points);
bool restore_stat(Run& run, Stat stat);

bool makes_save(Run& run);
/// Takes a point off some piece of armour. False if none was there to take it.
bool corrode_armour(Run& run);

}  // namespace mudlark::dungeon
