#pragma once

#include <span>

#include "arena/rules/melee.hpp"

// The beasts, convicts and champions that the house puts up.
namespace mudlark::arena {

enum class Gender : std::uint8_t { neither, male, female, beast };
inline constexpr std::array<std::string_view, 3> gender_names{"neither", "male", "female"};

struct Npc {
  std::string_view keyword;
  std::string_view name;
  Gender gender;
  Build build;  ///< Not bound by the rules of training.
  Equipment equipment;
  Stance stance;
  int stance_change_seconds;  ///< About how many seconds pass between changes of stance; 0 is
                              ///< never.
  int prize;
  int renown;  ///< A win adds a twentieth of this, and none past it.
  std::string_view entrance;

  /// A champion will not be seen with anyone who has less.
  int renown_required() const {
    constexpr int first_champion_renown = 100;
    constexpr int required_percent = 70;
    return (renown - first_champion_renown) * required_percent / 100;
  }
  Fighter fighter() const { return {build, equipment, stance}; }
};

std::span<const Npc> beasts();
std::span<const Npc> convicts();
/// Each must be beaten before the next will fight.
std::span<const Npc> champions();

}  // namespace mudlark::arena
