#pragma once

#include <vector>

#include "arena/model/bout.hpp"
#include "arena/model/character_store.hpp"
#include "session/stored_map.hpp"

// The stakes on each bout, and how they are shared out.
namespace mudlark::arena {

struct Bet {
  std::int64_t bettor = 0;  ///< A character's number; 0 for the crowd's money.
  int side = 0;
  Coins amount = 0;
};

/// Stakes are stored until their bout is settled, so that they can be refunded after a crash.
class BettingPools {
 public:
  BettingPools(Ledger& ledger, UndoLog& undo, const CharacterStore& characters);

  /// Takes the stake from the bettor's purse. With no bettor, it is the crowd's.
  void stake(const Bout& bout, const Character* bettor, int side, Coins amount);
  /// Shares the whole pool, to the coin, among those who backed `winner`, by their stakes. With no
  /// winner, or none who backed it, each stake goes back. What a winner has no `room_for_gains` for
  /// goes back to the losers. Returns what each bet was paid.
  std::vector<Bet> settle(const Bout& bout, std::optional<int> winner);

  /// For a start: refunds what was staked on bouts that the server's stopping cut short.
  std::vector<Bet> refund_all();

  std::vector<Bet> on(const Bout& bout) const;
  Coins staked(const Bout& bout, std::optional<int> side = std::nullopt) const;

 private:
  struct Form;
  struct Stakes {
    std::vector<Bet> bets;
  };

  std::vector<Bet> pay_out(int bout_number, std::optional<int> winner);

  const CharacterStore& characters_;
  StoredMap<int, Stakes, Form> by_bout_;
};

}  // namespace mudlark::arena
