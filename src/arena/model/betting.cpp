#include "arena/model/betting.hpp"

#include <algorithm>
#include <span>

namespace mudlark::arena {
namespace {

constexpr document::RecordKind bets_kind{.name = "arena.bets", .version = 1};

/// What a bet has on a side, or on any side.
Coins stake_on(const Bet& bet, std::optional<int> side) {
  return side.value_or(bet.side) == bet.side ? bet.amount : 0;
}

/// Shares coins out by claims. Each share is of what is left, so the last takes up what rounding
/// has spared.
class Sharing {
 public:
  Sharing(Coins coins, Coins claims) : coins_(coins), claims_(claims) {}
  Coins take(Coins claim) {
    const Coins share =
        claim == 0 ? 0 : coins_ / claims_ * claim + coins_ % claims_ * claim / claims_;
    coins_ -= share;
    claims_ -= claim;
    return share;
  }

 private:
  Coins coins_;
  Coins claims_;
};

Coins total_on(const std::vector<Bet>& bets, std::optional<int> side) {
  Coins total = 0;
  for (const Bet& bet : bets) total += stake_on(bet, side);
  return total;
}

}  // namespace

struct BettingPools::Form {
  static void fields(document::Is<Bet> auto& bet, auto&& field) {
    field("bettor", bet.bettor);
    field("", document::Unstored(bet.side));  // A stored bet is only ever refunded.
    field("amount", bet.amount);
  }

  static void fields(document::Is<Stakes> auto& stakes, auto&& field) {
    field("bets", stakes.bets);
  }
};

BettingPools::BettingPools(Ledger& ledger, UndoLog& undo, const CharacterStore& characters)
    : characters_(characters), by_bout_(bets_kind, ledger, undo) {}

std::vector<Bet> BettingPools::refund_all() {
  std::vector<Bet> refunds;
  while (!by_bout_.all().empty())
    std::ranges::copy(pay_out(by_bout_.all().begin()->first, std::nullopt),
                      std::back_inserter(refunds));
  return refunds;
}

std::vector<Bet> BettingPools::on(const Bout& bout) const {
  const Stakes* stakes = by_bout_.find(bout.number);
  return stakes ? stakes->bets : std::vector<Bet>();
}

Coins BettingPools::staked(const Bout& bout, std::optional<int> side) const {
  return total_on(on(bout), side);
}

void BettingPools::stake(const Bout& bout, const Character* bettor, int side, Coins amount) {
  if (bettor) edit(*bettor)->purse -= amount;
  const std::int64_t number = bettor ? bettor->number : 0;
  std::vector<Bet> bets = on(bout);
  auto bet = std::ranges::find_if(
      bets, [&](const Bet& one) { return one.bettor == number && one.side == side; });
  if (bet == bets.end()) bet = bets.insert(bet, {.bettor = number, .side = side});
  bet->amount += amount;
  by_bout_.put(bout.number, {std::move(bets)});
}

std::vector<Bet> BettingPools::settle(const Bout& bout, std::optional<int> winner) {
  return by_bout_.find(bout.number) ? pay_out(bout.number, winner) : std::vector<Bet>();
}

std::vector<Bet> BettingPools::pay_out(int bout_number, std::optional<int> winner) {
  std::vector<Bet> paid = by_bout_.find(bout_number)->bets;
  if (total_on(paid, winner) == 0) winner.reset();
  const auto pay = [&](Bet& bet, Coins amount) {
    if (const Character* bettor = characters_.with_number(bet.bettor)) {
      amount = bet.amount + std::min(amount - bet.amount, bettor->room_for_gains());
      edit(*bettor)->purse += amount;
      edit(*bettor)->gains += amount - bet.amount;
    }
    return bet.amount = amount;
  };
  const Coins backing = total_on(paid, winner);
  const Coins pool = total_on(paid, std::nullopt);
  const auto has_won = [&](const Bet& bet) { return stake_on(bet, winner) > 0; };
  const auto losers = std::ranges::stable_partition(paid, has_won);

  Sharing winnings(pool, backing);
  Coins unpaid = pool;
  for (Bet& bet : std::span(paid.begin(), losers.begin()))
    unpaid -= pay(bet, winnings.take(bet.amount));
  Sharing returns(unpaid, pool - backing);
  for (Bet& bet : losers) pay(bet, returns.take(bet.amount));
  by_bout_.erase(bout_number);
  return paid;
}

}  // namespace mudlark::arena
