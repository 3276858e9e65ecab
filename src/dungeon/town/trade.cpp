#include "dungeon/town/trade.hpp"

#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/town/payment.hpp"
#include "dungeon/town/stock.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int max_discount = 90;

BeforeTrade as_things_stand(const Run& run, Building store, std::string deal) {
  return {.deal = std::move(deal),
          .cash = run.hero.cash,
          .pack = run.hero.pack,
          .shelves = run.stock[store],
          .things_sold = run.sold.size(),
          .known_kinds = run.known_kinds,
          .letters = run.visit.letters};
}

void record_trade(Run& run, BeforeTrade before, Lettering letters) {
  auto& trades = run.visit.trades;
  trades.push_back(std::make_shared<const BeforeTrade>(std::move(before)));
  if (trades.size() > max_single_trades + 1) {
    BeforeTrade earliest = *trades.front();
    earliest.deal = "all your earlier trades";
    trades.erase(trades.begin());
    trades.front() = std::make_shared<const BeforeTrade>(std::move(earliest));
  }
  run.visit.letters = std::move(letters);
}

}  // namespace

// Part of a pile is priced by its share of the whole, and the odd cents go to the store.

Money price_of(const Run& run, const Deal& purchase) {
  const Item& item = run.stock[purchase.store].at(purchase.position);
  const Money full =
      (asking_price(run, purchase.store, item) * purchase.number + item.unit() - 1) / item.unit();
  const int discount =
      purchase.coupon ? std::clamp(run.hero.pack.at(*purchase.coupon).p1, 0, max_discount) : 0;
  return std::max<Money>(full * (100 - discount) / 100, 1);
}

Money proceeds_of(const Run& run, const Deal& sale) {
  const Item& item = run.hero.pack.at(sale.position);
  return offer_for(run, sale.store, item) * sale.number / item.unit();
}

void buy(Run& run, const Deal& deal, Lettering letters) {
  Item wanted = run.stock[deal.store].at(deal.position);
  wanted.number = deal.number;
  const std::string name = name_of(run, wanted);
  const Money price = price_of(run, deal);
  BeforeTrade before = as_things_stand(run, deal.store, "the purchase of " + name);
  if (!can_carry(run, wanted) || !pay(run, price)) return;
  record_trade(run, std::move(before), std::move(letters));
  if (deal.coupon) take_from(run.hero.pack, *deal.coupon);
  learn_kind(run, wanted);
  add_to(run, run.hero.pack, take_from(run.stock[deal.store], deal.position, deal.number));
  run.say("You buy {} for {}.", name, dollars(price));
}

void sell(Run& run, const Deal& deal, Lettering letters) {
  const std::string name = name_of(run, run.hero.pack.at(deal.position), deal.number);
  const Money price = proceeds_of(run, deal);
  record_trade(run, as_things_stand(run, deal.store, "the sale of " + name), std::move(letters));
  const Sale& sale = run.sold.emplace_back(
      Sale{.store = deal.store, .item = take_from(run.hero.pack, deal.position, deal.number)});
  run.hero.cash += price;
  run.say("You sell {} for {}.{}", name, dollars(price),
          knows_fully(run, sale.item) ? "" : " They will say what it was as you leave.");
}

void take_back(Run& run, Building store) {
  if (run.visit.trades.empty()) return run.say("There is no trade to take back.");
  const std::shared_ptr<const BeforeTrade> before = std::move(run.visit.trades.back());
  run.visit.trades.pop_back();
  run.hero.cash = before->cash;
  run.hero.pack = before->pack;
  run.stock[store] = before->shelves;
  run.sold.resize(before->things_sold);
  run.known_kinds = before->known_kinds;
  run.visit.letters = before->letters;
  run.say("You take back {}, to a long sigh.", before->deal);
}

void settle_trades(Run& run) {
  run.visit.trades.clear();
  for (auto& [store, item] : std::exchange(run.sold, {})) {
    const bool was_known = knows_fully(run, item);
    identify(run, item);
    if (!was_known) run.say("What you sold was {}.", name_of(run, item));
    if (value_of(run, item) > 0 && has_slot(run, run.stock[store], store_slots, item))
      add_to(run, run.stock[store], std::move(item));
  }
}

}  // namespace mudlark::dungeon
