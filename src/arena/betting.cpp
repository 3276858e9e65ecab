#include "arena/betting.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "session/document.hpp"

namespace mudlark::arena {
namespace {

using namespace document;

constexpr std::string_view bets_kind = "arena.bets";
constexpr int version = 1;

}  // namespace

void BettingPool::refund_all(Ledger& ledger, Rolls& rolls) {
  for (const auto& [key, text] : Shelf(ledger.shelf(bets_kind))) {
    BettingPool pool(ledger, rolls, parse_int(key).value());
    const object fields = read(text, version);
    for (const value& bet : list_at(fields, "bets"))
      pool.bets_.push_back(
          {long_at(bet.as_object(), "bettor"), 0, long_at(bet.as_object(), "amount")});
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

  array stored;
  for (const Bet& one : bets_)
    stored.emplace_back(object{{"bettor", one.bettor}, {"amount", one.amount}});
  ledger_.put(bets_kind, key_, write({{"bets", stored}}, version));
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
  ledger_.erase(bets_kind, key_);
  return paid;
}

}  // namespace mudlark::arena
