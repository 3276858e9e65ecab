#include "arena/rules/classic.hpp"

#include <algorithm>
#include <cstdint>

namespace mudlark::arena {
namespace {

/// The ways that three ten-sided dice can fall.
constexpr int possible_rolls = 1000;

/// One side's blows. They do not depend on the other's, so the two can be worked out apart.
class AttackSequence {
 public:
  AttackSequence(const Build& attacker, const Build& victim, int kick_margin)
      : rolls_(count_rolls(attacker.attack() - victim.defence(), kick_margin)),
        kick_(static_cast<std::size_t>(attacker.damage())),
        speed_(attacker.speed()),
        next_second_(speed_),
        by_wounds_(static_cast<std::size_t>(victim.health()) + 1) {
    by_wounds_[0] = 1;
  }

  int next_second() const { return next_second_; }
  double victim_lives() const { return lives_; }

  /// Returns the chance that this is the blow that kills.
  double strike() {
    const double before = lives_;
    lives_ = 0;
    for (std::size_t wounds = by_wounds_.size(); wounds-- > 0;) {
      double chance = by_wounds_[wounds] * rolls_.misses;
      if (wounds >= kick_ / 2) chance += by_wounds_[wounds - kick_ / 2] * rolls_.punches;
      if (wounds >= kick_) chance += by_wounds_[wounds - kick_] * rolls_.kicks;
      lives_ += by_wounds_[wounds] = chance / possible_rolls;
    }
    next_second_ += speed_ + recovery_seconds;
    return before - lives_;
  }

 private:
  RollCounts rolls_;
  std::size_t kick_;
  int speed_;
  int next_second_;
  std::vector<double> by_wounds_;
  double lives_ = 1;
};

}  // namespace

RollCounts count_rolls(int advantage, int kick_margin) {
  RollCounts rolls;
  for (int dice = 0; dice < possible_rolls; ++dice) {
    const int margin = advantage + 1 + dice / 100 + dice / 10 % 10 - dice % 10;
    if (margin <= 0) {
      ++rolls.misses;
    } else {
      ++(margin >= kick_margin ? rolls.kicks : rolls.punches);
    }
  }
  return rolls;
}

double chance_striking_first(const Build& first, const Build& second, int kick_margin) {
  AttackSequence ours(first, second, kick_margin);
  AttackSequence theirs(second, first, kick_margin);
  double wins = 0;
  // In every pair of legal builds one side can hit, so what is undecided falls below any bound.
  while (ours.victim_lives() * theirs.victim_lives() > 1e-15) {
    if (ours.next_second() <= theirs.next_second()) {
      wins += ours.strike() * theirs.victim_lives();
    } else {
      theirs.strike();
    }
  }
  return std::clamp(wins, 0.0, 1.0);
}

double chance_of_winning(const Build& first, const Build& second, int kick_margin) {
  const double striking_second = 1 - chance_striking_first(second, first, kick_margin);
  return (chance_striking_first(first, second, kick_margin) + striking_second) / 2;
}

int classic_rank(int wins, int losses, int kills) {
  return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{wins} + kills - losses, 0, 50) /
                          10);
}

}  // namespace mudlark::arena
