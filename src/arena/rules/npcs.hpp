#pragma once

#include <optional>
#include <span>
#include <vector>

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
  int reflexes = 0;           ///< The percentage of signals that it answers.
  int prize;
  int renown;  ///< A win adds a twentieth of this, and none past it.
  std::string_view entrance;

  /// A champion will not be seen with anyone who has less.
  int renown_required() const {
    constexpr int first_champion_renown = 100;
    constexpr int required_percent = 70;
    return (renown - first_champion_renown) * required_percent / 100;
  }
  /// The percentage of life below which it yields. A beast never does.
  int nerve() const { return gender == Gender::beast ? 0 : 15; }
  /// Rolled each second: the style that it turns to, to answer the one that it faces.
  std::optional<Stance> new_stance(Stance own, Stance faced, Dice& dice) const;
  Fighter fighter() const {
    return {.build = build,
            .equipment = equipment,
            .stance = stance,
            .reflexes = reflexes,
            .nerve = nerve()};
  }
};

std::span<const Npc> beasts();
std::span<const Npc> convicts();
/// Each must be beaten before the next will fight.
std::span<const Npc> champions();
/// The cheapest first.
std::vector<const Npc*> all_npcs();
/// Throws Failure if there is none.
const Npc& npc_named(std::string_view keyword);

}  // namespace mudlark::arena
