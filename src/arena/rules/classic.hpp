#pragma once

#include "arena/rules/build.hpp"

// The arithmetic of the Gladiator Pits as its manual has it.
namespace mudlark::arena {

/// The margin that makes a kick. The original program, unlike its manual, wants 6.
constexpr int default_kick_margin = 5;
constexpr int recovery_seconds = 3;

/// `margin` is attack and two d10, less defence and one.
constexpr int classic_damage(const Build& attacker, int margin, int kick_margin) {
  if (margin <= 0) return 0;
  return margin >= kick_margin ? attacker.damage() : attacker.damage() / 2;
}

/// Of the thousand rolls of three dice.
struct RollCounts {
  int misses = 0;
  int punches = 0;
  int kicks = 0;

  bool operator==(const RollCounts&) const = default;
};

/// `advantage` is attack less defence.
RollCounts count_rolls(int advantage, int kick_margin);

/// The chance that `first` wins, if it strikes first in a second that they share.
double chance_striking_first(const Build& first, const Build& second, int kick_margin);
/// The same, if that is drawn fairly.
double chance_of_winning(const Build& first, const Build& second, int kick_margin);

/// From 0 to 5.
int classic_rank(int wins, int losses, int kills);

}  // namespace mudlark::arena
