#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/flags.hpp"

// The great blows that a fighter signals beforehand, and the answers to them.
namespace mudlark::arena {

enum class Move : std::uint8_t { smash, lunge, sweep };

/// How many blows in a hundred are moves.
constexpr int move_percent = 35;

enum class Answer : std::uint8_t { dodge, block, counter };
inline constexpr std::array<std::string_view, 3> answer_names{"dodge", "block", "counter"};

struct MoveRules {
  std::string_view name;
  int damage_percent;
  bool ignores_armour = false;
  int stagger = 0;  ///< Tenths of a second that the victim loses, unless it is answered.
  // The percentage of the damage that each answer takes off.
  int dodged;
  int blocked;
  std::string_view remark;
};

inline constexpr std::array<MoveRules, 3> moves{{
    {.name = "smash", .damage_percent = 150, .dodged = 100, .blocked = 0, .remark = "hits hardest"},
    {.name = "lunge",
     .damage_percent = 110,
     .ignores_armour = true,
     .dodged = 0,
     .blocked = 100,
     .remark = "ignores armour"},
    {.name = "sweep",
     .damage_percent = 90,
     .stagger = 15,
     .dodged = 50,
     .blocked = 50,
     .remark = "delays your blow"},
}};

/// A weapon's own answer. It stops the moves that it beats, and strikes back.
struct Counter {
  Flags<Move> beats{Move::smash};
  int wind = 10;
  int damage_percent = 60;
  std::string_view line = "$n gets in first with $s $w, and $N loses the thread.";
};

/// A move that a fighter has begun, and that will be their next blow.
struct Signal {
  Move move;
  bool is_feint = false;  ///< An ordinary blow follows, so an answer only wastes wind.
  std::optional<Answer> answer;
};

}  // namespace mudlark::arena
