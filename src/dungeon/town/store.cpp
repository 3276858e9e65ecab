#include "dungeon/town/store.hpp"

#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/town/building_table.hpp"
#include "dungeon/town/payment.hpp"
#include "dungeon/town/stock.hpp"
#include "dungeon/town/training.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int any_store = 20;

/// The position in the pack of the best coupon that a store takes.
std::optional<std::size_t> best_coupon(const Run& run, Building store) {
  const std::vector<Item>& pack = run.hero.pack;
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const bool is_good =
        pack[i].tval == Tval::coupon &&
        (pack[i].subval == any_store || pack[i].subval == static_cast<int>(store) + 1);
    if (is_good && (!best || pack[i].p1 > pack[*best].p1)) best = i;
  }
  return best;
}

Money price_of(const Run& run, Building store, const Item& item,
               std::optional<std::size_t> coupon) {
  const int discount = coupon ? std::clamp(run.hero.pack[*coupon].p1, 0, 90) : 0;
  return std::max<Money>(asking_price(run, store, item) * (100 - discount) / 100, 1);
}

void buy(Run& run, Building store, std::size_t position, std::optional<std::size_t> coupon) {
  const Money price = price_of(run, store, run.stock[store].at(position), coupon);
  if (!can_carry(run, unit_of(run.stock[store][position])) || !pay(run, price)) return;
  if (coupon) take_from(run.hero.pack, *coupon);
  const Item bought = take_from(run.stock[store], position);
  learn_kind(run, bought);
  add_to(run, run.hero.pack, bought);
  run.say("You buy {} for {}.", name_of(run, bought), dollars(price));
}

void sell(Run& run, Building store, std::size_t position) {
  const Money price = offer_for(run, store, run.hero.pack.at(position));
  Item sold = take_from(run.hero.pack, position);
  run.hero.cash += price;
  identify(run, sold);
  run.say("You sell {} for {}.", name_of(run, sold), dollars(price));
  if (value_of(run, sold) > 0 && has_slot(run, run.stock[store], store_slots, sold))
    add_to(run, run.stock[store], sold);
}

/// With a weapon's dice, since one key buys it and its name does not say how good it is.
std::string shop_label(const Run& run, const Item& item) {
  std::string name = name_of(run, item);
  if (!item.is_weapon() && item.tval != Tval::thrown && item.tval != Tval::grenade) return name;
  const Hero& hero = run.hero;
  const int blows =
      item.is_weapon() && !boss::is_gun(item.tval)
          ? bonus::blows(hero.stat(Stat::strength), hero.stat(Stat::dexterity), item.weight)
          : 1;
  return fmt::format("{}, {}d{}{}", name, item.dice.count, item.dice.sides,
                     blows > 1 ? fmt::format(" x{}", blows) : "");
}

/// What the hero has in the places for which the store sells things.
void show_worn_items(const Run& run, Building store, Dialogue& menu) {
  for (const auto& [slot, verb] : {std::pair{Slot::weapon, "wield"}, {Slot::body, "wear"}}) {
    const std::optional<Item>& worn = run.hero.worn[slot];
    if (worn && std::ranges::count(run.stock[store], std::optional(slot), &Item::slot) > 0)
      menu.body.line(fmt::format("You {} {}.", verb, shop_label(run, *worn)));
  }
}

void offer_stock(const Run& run, Building store, Dialogue& menu,
                 std::optional<std::size_t> coupon) {
  for (std::size_t i = 0; i < run.stock[store].size(); ++i) {
    const Item& item = run.stock[store][i];
    menu.offer(shop_label(run, item),
               fmt::format("{}{}{}", item.markdown > 0 ? "sale " : "",
                           dollars(price_of(run, store, item, coupon)),
                           item.number > item.unit() ? " each" : ""),
               [=](Run& chosen) { buy(chosen, store, i, coupon); });
  }
}

Dialogue selling(const Run& run, Building store) {
  Dialogue menu = shop_menu(run, "Selling");
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i) {
    const Item& item = run.hero.pack[i];
    if (buys(store, item))
      menu.offer(name_of(run, item),
                 dollars(offer_for(run, store, item)) + (item.number > item.unit() ? " each" : ""),
                 [=](Run& chosen) { sell(chosen, store, i); });
  }
  if (menu.choices.empty()) menu.body.line("You have nothing that they buy here.");
  return menu;
}

}  // namespace

Dialogue store_menu(const Run& run, Building store) {
  const std::string& keeper = run.data->word("keepers", 4 * static_cast<int>(store) + run.city % 4);
  Dialogue menu = shop_menu(run, fmt::format("{}'s {}", keeper, building_table[store].name));
  menu.choices.push_back({'-', "Sell", "", [store](Run& chosen) {
                            chosen.open([store](const Run& now) { return selling(now, store); });
                          }});
  if (has_trainer(store))
    menu.choices.push_back({'+', "Train", "", [store](Run& chosen) {
                              chosen.open([store](const Run& now) { return training(now, store); });
                            }});
  if (const auto coupon = best_coupon(run, store)) {
    menu.choices.push_back(
        {'%', "Use a coupon", fmt::format("{}% off", run.hero.pack[*coupon].p1), [=](Run& chosen) {
           Dialogue bargains{.title = "Spend the coupon on what?"};
           offer_stock(chosen, store, bargains, coupon);
           chosen.ask(std::move(bargains));
         }});
  }
  show_worn_items(run, store, menu);
  offer_stock(run, store, menu, std::nullopt);
  return menu;
}

}  // namespace mudlark::dungeon
