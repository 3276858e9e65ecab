#pragma once

#include "dungeon/state/run.hpp"

// What an item or a skill does, as a row of a table.
namespace mudlark::dungeon {

/// One use of an item or a skill.
struct EffectContext {
  Run& run;
  Point aim;
  int level = 0;   ///< The item's; or for a skill, the hero's.
  int points = 0;  ///< What a stat potion changes the stat by.
};

/// What an effect needs a direction for.
enum class Target : std::uint8_t { none, foe, ground };

struct Effect {
  std::string_view summary;
  /// Returns whether the hero could tell what it did.
  bool (*act)(EffectContext) = [](EffectContext) { return false; };
  Target target = Target::none;
};

}  // namespace mudlark::dungeon
