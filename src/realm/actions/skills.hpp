#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "realm/model/world.hpp"

// The skills that are not spells, and who may learn them.
namespace mudlark::realm {

/// Something that can be practised: a spell, or one of the skills below.
struct Skill {
  static constexpr int never = level::immortal;
  /// A percentage that no roll reaches, whatever its handicap.
  static constexpr int infallible = 1'000'000'000;

  /// The level at which each class learns it.
  struct Levels {
    int mage = never;
    int cleric = never;
    int thief = never;
    int warrior = never;
  };

  int number;  ///< As in world files, and in stored characters.
  std::string_view name;
  Levels levels;

  bool is_taught_in(const World& world) const {
    return std::ranges::count(world.differences().untaught_skills, number) == 0;
  }
  int level_for(Class character_class) const {
    return std::array{levels.mage, levels.cleric, levels.thief, levels.warrior}.at(
        ordinal(character_class));
  }
  int level_for(const Character& learner) const {
    return learner.player && !is_taught_in(*learner.world) ? never
                                                           : level_for(learner.character_class());
  }
  bool is_open_to(const Character& learner) const { return learner.level >= level_for(learner); }
  /// Staff know everything, and mobs nothing.
  int percent(const Character& user) const {
    if (user.is_staff()) return infallible;
    return user.player ? user.player->skill(number) : 0;
  }
};

namespace skill {

inline constexpr Skill backstab{.number = 131, .name = "backstab", .levels = {.thief = 3}};
inline constexpr Skill bash{.number = 132, .name = "bash", .levels = {.warrior = 12}};
inline constexpr Skill hide{.number = 133, .name = "hide", .levels = {.thief = 5}};
inline constexpr Skill kick{.number = 134, .name = "kick", .levels = {.warrior = 1}};
inline constexpr Skill pick_lock{.number = 135, .name = "pick lock", .levels = {.thief = 2}};
inline constexpr Skill whirlwind{.number = 136, .name = "whirlwind", .levels = {.warrior = 16}};
inline constexpr Skill rescue{.number = 137, .name = "rescue", .levels = {.warrior = 3}};
inline constexpr Skill sneak{.number = 138, .name = "sneak", .levels = {.thief = 1}};
inline constexpr Skill steal{.number = 139, .name = "steal", .levels = {.thief = 4}};
inline constexpr Skill track{.number = 140, .name = "track", .levels = {.thief = 6, .warrior = 9}};
inline constexpr Skill bandage{.number = 141, .name = "bandage", .levels = {.warrior = 7}};
inline constexpr std::array all{&backstab, &bash,  &hide,  &kick,      &pick_lock, &rescue,
                                &sneak,    &steal, &track, &whirlwind, &bandage};
}  // namespace skill

}  // namespace mudlark::realm
