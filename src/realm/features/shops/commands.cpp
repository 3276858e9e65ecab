#include <algorithm>

#include "realm/actions/narrow.hpp"
#include "realm/actions/offers.hpp"
#include "realm/features/shops/comparison.hpp"
#include "realm/features/shops/transaction.hpp"
#include "realm/interpreter/call.hpp"
#include "realm/magic/appraisal.hpp"
#include "session/table.hpp"

// Shops' commands, and what keepers do about thieves and attackers.
namespace mudlark::realm {
namespace {

constexpr int max_bought_at_once = 100;

void do_list(Call& call, Shops& shops) {
  const auto transaction = ShopTransaction::approach(shops, call.actor);
  if (!transaction) return;
  Table table{{{"No.", true}, {"Item"}, {"Price", true}, {"In stock", true}}};
  int number = 0;
  for (const ShopTransaction::Line& line : transaction->stock()) {
    ++number;
    const Object& item = *line.item;
    if (!call.rest().empty() && !call.names(call.rest(), item)) continue;
    std::string name = capitalised(item.name());
    if (item.is_vessel() && item.units() > 0) {
      const std::string_view liquid = item.liquid_name();
      if (!name.ends_with(liquid)) name += fmt::format(" ({})", liquid);
    }
    if (item.has_charges() && item.charges() < item.values[1]) name += " (part used)";
    table.rows.push_back({std::to_string(number), name,
                          fmt::format("{}{}", transaction->selling_price(item),
                                      is_bought_with_points(item) ? " qp" : ""),
                          line.count ? std::to_string(*line.count) : "plenty"});
    table.offers.push_back({fmt::format("buy #{}", number), "look " + keyword_of(item)});
  }
  if (table.rows.empty())
    return transaction->say(number == 0 ? "I have nothing to sell just now."
                                        : "I have nothing like that just now.");
  if (!fits_window(call.actor, lay_out(table))) {
    table.columns.pop_back();
    for (std::vector<std::string>& row : table.rows) row.pop_back();
  }
  call.actor.page(lay_out(table).add(compare_stock(call.actor, transaction->stock(), call.rest())));
}

/// The line of stock that the customer named, or gave the number of. The keeper says if there is
/// none.
std::optional<ShopTransaction::Line> line_wanted(Call& call, const ShopTransaction& transaction,
                                                 Selector wanted) {
  const auto listed = number_listed(wanted.name);
  int number = 0;
  for (const ShopTransaction::Line& line : transaction.stock()) {
    if (listed ? ++number == *listed : call.names(wanted.name, *line.item) && wanted.skip-- == 0)
      return line;
  }
  transaction.say(ShopMessage::not_stocked);
  return std::nullopt;
}

void do_buy(Call& call, Shops& shops) {
  auto transaction = ShopTransaction::approach(shops, call.actor);
  if (!transaction) return;
  const Selector wanted = call.wanted();
  if (wanted.name.empty() || wanted.count < 1) return call.usage();
  if (const auto line = line_wanted(call, *transaction, wanted))
    transaction->sell_to_customer(*line, std::min(wanted.count, max_bought_at_once));
}

void do_identify(Call& call, Shops& shops) {
  const auto transaction = ShopTransaction::approach(shops, call.actor);
  if (!transaction) return;
  const Selector wanted(call.word());
  if (wanted.name.empty()) return call.usage();
  if (!call.world.play().shops_identify)
    return transaction->say("You may look, but I do not give away my goods' secrets.");
  const auto line = line_wanted(call, *transaction, wanted);
  if (!line) return;
  const Object& item = *line->item;
  Text text = appraise(item);
  Flags<WearFlag> places = item.record->wear;
  places.clear(WearFlag::take);
  if (!places.empty()) text.line("Worn: " + list_of_flags(places, call.world.ruleset().wear_flags));
  text.line(fmt::format("It sells here for {}.",
                        counted(transaction->selling_price(item),
                                is_bought_with_points(item) ? "quest point" : "coin")));
  call.actor.send(text);
}

void do_sell_or_value(Call& call, Shops& shops) {
  auto transaction = ShopTransaction::approach(shops, call.actor);
  if (!transaction) return;
  Selector wanted = call.wanted();
  if (wanted.empty()) return call.usage();
  const std::vector<const Object*> items =
      select(call.actor, wanted, call.within({Reach::carried}));
  if (items.empty()) return transaction->say(ShopMessage::not_carried);
  if (call.name() == "sell") return transaction->buy_from_customer(items);
  for (const Object* item : items) {
    if (const auto price = transaction->appraise(*item))
      transaction->say(
          fmt::format("I would give {} for {}.", counted(*price, "coin"), item->name()));
  }
}

/// A customer may look over what a shop has for sale, but not into it.
Verdict look_at_stock(const event::Search& search, const Shops& shops) {
  const Character& customer = search.actor;
  const Character* keeper = shops.keeper_in(*customer.room);
  if (!keeper) return Verdict::allow;
  Selector wanted(search.name);
  wanted.skip = search.skip;
  for (const Object* item : select(customer, wanted, list_of(keeper->inventory))) {
    if (item->record->cost <= 0) continue;
    Selector first(search.name);
    const SharedText* extra = find_extra(*customer.world, first, item->record->extras);
    Text text;
    text.line(capitalised(item->name()) + " is for sale.");
    if (extra) text.prose(*extra);
    customer.page(text.add(compare_with_own(customer, *item)));
    return Verdict::veto;
  }
  return Verdict::allow;
}

Verdict protect_keeper(const event::Encounter& attack, const Shops& shops) {
  const ShopRecord* shop = shops.kept_by(attack.victim);
  return veto_if(shop && !shop->flags.has(ShopFlag::will_fight) && !attack.victim.master());
}

Verdict watch_for_thieves(const event::Theft& theft, const Shops& shops) {
  if (shops.kept_by(theft.victim)) theft.is_hopeless = true;
  if (!shops.keeper_in(*theft.actor.room)) return Verdict::allow;
  theft.actor.tell("The shopkeeper is watching your hands.");
  return Verdict::veto;
}

}  // namespace

void add_shops(Interpreter& interpreter, Shops& shops) {
  Events& events = interpreter.world.events;
  events.will_find_nothing.listen(with(look_at_stock, shops));
  events.may_harm.listen(with(protect_keeper, shops));
  events.will_steal.listen(with(watch_for_thieves, shops));
  events.list_amenities.listen([&shops](const event::Amenities& here) {
    if (shops.keeper_in(*here.actor.room)) here.names.emplace_back("shop");
  });
  interpreter.commands.add({
      {.names = "list",
       .position = Position::standing,
       .run = with(do_list, shops),
       .usage = " | WORD",
       .help = "Shows what a shop has for sale, and how its weapons and armour compare with yours. "
               "More is better."},
      {.names = "buy",
       .position = Position::standing,
       .run = with(do_buy, shops),
       .usage = "THING | 3 THING | #2 | PET NAME",
       .help = "Buys from a shop, by name or by number in the list. Charisma lowers prices."},
      {.names = "sell",
       .position = Position::standing,
       .run = with(do_sell_or_value, shops),
       .usage = "THING | all.THING",
       .help = "Sells to a shop, if it deals in such things."},
      {.names = "value",
       .position = Position::standing,
       .run = with(do_sell_or_value, shops),
       .usage = "THING",
       .help = "Asks what a shop would pay."},
      {.names = "identify",
       .position = Position::standing,
       .run = with(do_identify, shops),
       .usage = "THING | #2",
       .help = "In a tbaMUD world's shop, shows the numbers behind something that is for sale."},
  });
}

}  // namespace mudlark::realm
