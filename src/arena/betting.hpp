#pragma once

#include <vector>

#include "arena/rolls.hpp"

namespace mudlark::arena {

struct Bet {
  std::int64_t bettor;  ///< A person's number; 0 for the crowd's money.
  int side;
  Coins amount;
};

/// The stakes on one bout. They are stored until it is settled, so that a crash can refund them.
class BettingPool {
 public:
  BettingPool(Ledger& ledger, Rolls& rolls, int bout)
      : ledger_(ledger), rolls_(rolls), key_(std::to_string(bout)) {}

  /// Hands back whatever was staked on bouts that were cut short by the server's stopping.
  static void refund_all(Ledger& ledger, Rolls& rolls);

  /// Takes the stake from the bettor's purse. With no bettor, it is the crowd's.
  void stake(Person* bettor, int side, Coins amount);
  /// Shares the whole pool, to the coin, among those who backed `winner`, by their stakes. With no
  /// winner, or none who backed it, each stake goes back. Returns what each bet was paid.
  std::vector<Bet> settle(std::optional<int> winner);

  const std::vector<Bet>& bets() const { return bets_; }
  Coins staked(std::optional<int> side = std::nullopt) const;

 private:
  Ledger& ledger_;
  Rolls& rolls_;
  std::string key_;
  std::vector<Bet> bets_;
};

}  // namespace mudlark::arena
