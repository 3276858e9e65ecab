#pragma once

#include <array>
#include <string_view>

#include "realm/world/character.hpp"

namespace mudlark::realm {

/// Something that can be practised: a spell, or one of the skills below.
struct Skill {
  static constexpr int never = level::immortal;
  /// A percentage that no roll reaches, whatever its handicap.
  static constexpr int infallible = 1'000'000'000;

  int number;  ///< As in world files, and in stored characters.
  std::string_view name;
  std::array<int, class_names.size()> levels;  ///< At which each class learns it.
  std::optional<Dialect> only_in;

  bool is_taught_in(Dialect dialect) const { return only_in.value_or(dialect) == dialect; }
  int level_for(Class character_class) const { return levels.at(ordinal(character_class)); }
  int level_for(const Character& learner) const {
    return learner.player && !is_taught_in(learner.player->dialect)
               ? never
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
constexpr int never = Skill::never;
inline constexpr Skill backstab{131, "backstab", {never, never, 3, never}};
inline constexpr Skill bash{132, "bash", {never, never, never, 12}};
inline constexpr Skill hide{133, "hide", {never, never, 5, never}};
inline constexpr Skill kick{134, "kick", {never, never, never, 1}};
inline constexpr Skill pick_lock{135, "pick lock", {never, never, 2, never}};
inline constexpr Skill whirlwind{136, "whirlwind", {never, never, never, 16}, Dialect::tba};
inline constexpr Skill rescue{137, "rescue", {never, never, never, 3}};
inline constexpr Skill sneak{138, "sneak", {never, never, 1, never}};
inline constexpr Skill steal{139, "steal", {never, never, 4, never}};
inline constexpr Skill track{140, "track", {never, never, 6, 9}};
inline constexpr Skill bandage{141, "bandage", {never, never, never, 7}, Dialect::tba};
inline constexpr std::array all{&backstab, &bash,  &hide,  &kick,      &pick_lock, &rescue,
                                &sneak,    &steal, &track, &whirlwind, &bandage};
}  // namespace skill

}  // namespace mudlark::realm
