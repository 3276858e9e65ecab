#pragma once

#include <span>

#include "arena/rules/melee.hpp"

namespace mudlark::arena {

enum class Gender : std::uint8_t { neither, male, female, beast };
inline constexpr std::array<std::string_view, 3> gender_names{"neither", "male", "female"};

/// Someone, or something, that the house puts up.
struct Foe {
  std::string_view keyword;
  std::string_view name;
  Gender gender;
  Build build;  ///< Not bound by the rules of training.
  Kit kit;
  Stance stance;
  int cunning;  ///< About how many seconds pass between changes of stance; 0 is never.
  int prize;
  int renown;  ///< A win adds a twentieth of this, and none past it.
  std::string_view entrance;

  /// A champion will not be seen with anyone who has less.
  int renown_demanded() const { return (renown - 100) * 7 / 10; }
  Fighter fighter() const { return {build, kit, stance}; }
};

std::span<const Foe> beasts();
std::span<const Foe> convicts();
/// Each must be beaten before the next will fight.
std::span<const Foe> champions();

}  // namespace mudlark::arena
