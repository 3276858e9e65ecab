#include "dungeon/town/store.hpp"

#include "base/strings.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/state/bonuses.hpp"
#include "dungeon/town/building_table.hpp"
#include "dungeon/town/item_rows.hpp"
#include "dungeon/town/payment.hpp"
#include "dungeon/town/stock.hpp"
#include "dungeon/town/trade.hpp"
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

/// One side of a store's counter: its shelves, or what it would take from the pack.
struct Counter {
  Building store;
  bool is_selling;

  const std::vector<Item>& things(const Run& run) const {
    return is_selling ? run.hero.pack : run.stock[store];
  }
  std::vector<ListedItem> rows(const Run& run) const {
    if (!is_selling) return list_items(run.visit.letters.shelves, things(run), shelf_letters);
    return list_items(run.visit.letters.pack, things(run), menu_letters,
                      [this](const Item& item) { return buys(store, item); });
  }
  std::string_view verb() const { return is_selling ? "Sell" : "Buy"; }

  void trade(Run& run, const Deal& deal) const {
    const ItemRows these = rows_after_taking(rows(run), things(run), deal.position, deal.number);
    const ItemRows others = rows_of(Counter{store, !is_selling}.rows(run));
    is_selling ? sell(run, deal, {.shelves = others, .pack = these})
               : buy(run, deal, {.shelves = these, .pack = others});
  }
};

/// What choosing a row does. It is given the deal for one unit.
using WithDeal = std::function<void(Run&, const Deal&)>;

void offer_rows(const Run& run, Counter counter, Dialogue& menu, const WithDeal& then,
                std::optional<std::size_t> coupon = {}) {
  for (const auto& [row, position] : counter.rows(run)) {
    if (!position) {
      menu.choices.push_back(empty_row(run, row));
      continue;
    }
    const Item& item = counter.things(run)[*position];
    const Deal deal{counter.store, *position, item.unit(), coupon};
    const Money price = counter.is_selling ? proceeds_of(run, deal) : price_of(run, deal);
    menu.choices.push_back({row.key,
                            counter.is_selling ? name_of(run, item) : shop_label(run, item),
                            fmt::format("{}{}{}", item.markdown > 0 ? "sale " : "", dollars(price),
                                        item.number > item.unit() ? " each" : ""),
                            [=](Run& chosen) { then(chosen, deal); }});
  }
}

void offer_trades(const Run& run, Counter counter, Dialogue& menu,
                  std::optional<std::size_t> coupon = {}) {
  offer_rows(
      run, counter, menu, [counter](Run& chosen, const Deal& deal) { counter.trade(chosen, deal); },
      coupon);
}

void ask_how_many(Run& run, Counter counter, const Deal& deal) {
  const int most = counter.things(run).at(deal.position).number;
  Dialogue question{Dialogue::Kind::words,
                    fmt::format("{} how many? Up to {}, or 'all'.", counter.verb(), most)};
  question.answer = [=](Run& answered, std::string_view words) {
    const std::optional<int> number = iequals(words, "all") ? most : parse_int(words);
    if (number > 0 && number <= most)
      return counter.trade(answered, {deal.store, deal.position, *number});
    if (number > most) return answered.say_bad("The most that you can trade is {}.", most);
    if (!words.empty()) answered.say_bad("That is not a number from 1 to {}.", most);
  };
  run.ask(std::move(question));
}

void choose_several(Run& run, Counter counter) {
  Dialogue menu{.title = fmt::format("{} several of what?", counter.verb())};
  offer_rows(run, counter, menu,
             [counter](Run& chosen, const Deal& deal) { ask_how_many(chosen, counter, deal); });
  if (menu.choices.empty()) return run.say("There is nothing to {}.", lowered(counter.verb()));
  run.ask(std::move(menu));
}

/// Both are always listed, so that no row moves under the cursor.
void offer_several_and_back(Counter counter, Dialogue& menu) {
  menu.is_store = true;
  menu.choices.push_back({store_key::several, fmt::format("{} several", counter.verb()), "",
                          [counter](Run& chosen) { choose_several(chosen, counter); }});
  menu.choices.push_back({store_key::take_back, "Undo a trade", "until you leave",
                          [counter](Run& chosen) { take_back(chosen, counter.store); }});
}

Dialogue selling(const Run& run, Building store) {
  const Counter counter{.store = store, .is_selling = true};
  Dialogue menu = shop_menu(run, "Selling");
  offer_several_and_back(counter, menu);
  offer_trades(run, counter, menu);
  if (counter.rows(run).empty()) menu.body.line("You have nothing that they buy here.");
  return menu;
}

Dialogue store_menu(const Run& run, Building store) {
  const Counter counter{.store = store, .is_selling = false};
  const std::string& keeper = run.data->word("keepers", 4 * static_cast<int>(store) + run.city % 4);
  Dialogue menu = shop_menu(run, fmt::format("{}'s {}", keeper, building_table[store].name));
  menu.choices.push_back({store_key::sell, "Sell", "", [store](Run& chosen) {
                            chosen.open([store](const Run& now) { return selling(now, store); });
                          }});
  offer_several_and_back(counter, menu);
  if (has_trainer(store))
    menu.choices.push_back({store_key::train, "Train", "", [store](Run& chosen) {
                              chosen.open([store](const Run& now) { return training(now, store); });
                            }});
  if (const auto coupon = best_coupon(run, store)) {
    menu.choices.push_back({store_key::coupon, "Use a coupon",
                            fmt::format("{}% off", run.hero.pack[*coupon].p1), [=](Run& chosen) {
                              Dialogue bargains{.title = "Spend the coupon on what?"};
                              offer_trades(chosen, counter, bargains, coupon);
                              chosen.ask(std::move(bargains));
                            }});
  }
  show_worn_items(run, store, menu);
  offer_trades(run, counter, menu);
  return menu;
}

}  // namespace

void open_store(Run& run, Building store) {
  // Noted now, since a delivery may come during a lesson.
  run.visit.letters.shelves = rows_of(list_items({}, run.stock[store], shelf_letters));
  run.open([store](const Run& now) { return store_menu(now, store); });
}

}  // namespace mudlark::dungeon
