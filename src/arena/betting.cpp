#include "arena/betting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "session/fields.hpp"
#include "session/record_kind.hpp"

namespace mudlark::arena {
namespace {

using namespace document;

constexpr RecordKind pools{"arena.bets", 1};

/// A stored bet is only ever handed back, so its side is not kept.
struct BetForm {
  static void fields(Is<Bet> auto& bet, auto&& field) {
    field("bettor", bet.bettor);
    field("amount", bet.amount);
  }
};

}  // namespace

void BettingPool::refund_all(Ledger& ledger, Rolls& rolls) {
  for (const auto& [key, record] : pools.all(ledger)) {
    BettingPool pool(ledger, rolls, parse_int(key).value());
    pool.bets_ = entries_at<BetForm, Bet>(record, "bets");
    pool.settle(std::nullopt);
  }
}

void BettingPool::stake(Person* bettor, int side, Coins amount) {
  if (bettor) rolls_.pay(*bettor, -amount);
  const std::int64_t number = bettor ? bettor->number : 0;
  auto bet = std::ranges::find_if(
      bets_, [&](const Bet& one) { return one.bettor == number && one.side == side; });
  if (bet == bets_.end()) bet = bets_.insert(bet, {number, side, 0});
  bet->amount += amount;

  pools.put(ledger_, key_, {{"bets", encode<BetForm>(bets_)}});
}

Coins BettingPool::staked(std::optional<int> side) const {
  Coins total = 0;
  for (const Bet& bet : bets_) total += side.value_or(bet.side) == bet.side ? bet.amount : 0;
  return total;
}

std::vector<Bet> BettingPool::settle(std::optional<int> winner) {
  if (staked(winner) == 0) winner.reset();
  // Each share is of what is left, so the last takes up what rounding has spared.
  Coins pool = staked();
  Coins claims = staked(winner);
  std::vector<Bet> paid = std::exchange(bets_, {});
  for (Bet& bet : paid) {
    const Coins claim = winner.value_or(bet.side) == bet.side ? bet.amount : 0;
    bet.amount = claim == 0 ? 0 : pool / claims * claim + pool % claims * claim / claims;
    pool -= bet.amount;
    claims -= claim;
    if (Person* bettor = rolls_.numbered(bet.bettor)) rolls_.pay(*bettor, bet.amount);
  }
  pools.erase(ledger_, key_);
  return paid;
}

}  // namespace mudlark::arena
