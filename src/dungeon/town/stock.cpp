#include "dungeon/town/stock.hpp"

#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

struct Range {
  constexpr Range(int only) : first(only), last(only) {}
  constexpr Range(int from, int to) : first(from), last(to) {}
  bool holds(int number) const { return number >= first && number <= last; }

  int first;
  int last;
};

struct StoreRules {
  std::vector<Range> sells;  ///< Positions in invent.dat.
  std::vector<Range> buys;   ///< Tvals.
  std::vector<int> staples;  ///< Never out of stock, since a run can depend on them.
};

const StoreRules& rules_of(Building store) {
  static const EnumArray<Building, StoreRules, all_stores.size()> store_rules{{{
      {.sells = {{6, 11}, {28, 31}, 57, 59, 60, 64, 70, 81, 86},
       .buys = {2, 3, 15, 30, 32, 77},
       .staples = {57, 59, 60}},
      {.sells = {65, {72, 74}, {76, 85}}, .buys = {Range(30, 36)}},
      {.sells = {{32, 38}, {42, 46}, 154}, .buys = {21, 23, 82, 84}},
      {.sells = {11, {87, 93}, {110, 113}}, .buys = {40, 45, 91}, .staples = {110}},
      {.sells = {{1, 5}, {114, 124}, 135, 138, 139, {148, 153}},
       .buys = {75, 76, 80},
       .staples = {1, 118}},
      {.sells = {{125, 134}, 140, 155}, .buys = {40, 45, 55, 65}},
      {.buys = {{9, 76}, {82, 92}}},
      {.sells = {{47, 56}, {156, 158}}, .buys = {{9, 12}, 19, 20}, .staples = {53, 54, 55, 157}},
      {.sells = {{12, 17}, {19, 27}, {39, 41}, 63, {66, 69}, 71, 75}, .buys = {23, 33}},
      {.sells = {{94, 109}, 136, 137, {145, 147}},
       .buys = {29, 70, 71, 90},
       .staples = {97, 106, 137, 145}},
      {.sells = {18, {28, 31}, 58, 61, 62, 102, 128, 132, 133, {141, 144}},
       .buys = {13, 25, 92},
       .staples = {141}},
  }}};
  return store_rules[store];
}

constexpr Money min_black_market_value = 500;

Item for_sale(Run& run, const boss::Object& record, int chance) {
  Item item = make_item(run, record,
                        {cities.at(run.city).power + run.constants().stock_power, chance, false});
  item.identified = true;
  return item;
}

Item black_market_item(Run& run) {
  const auto some = [&] { return for_sale(run, run.dice.pick(run.data->stock), 100); };
  Item item = some();
  for (int tried = 0; tried < 50 && value_of(run, item) * item.unit() <= min_black_market_value;
       ++tried)
    item = some();
  return item;
}

Item random_stock_item(Run& run, Building store) {
  if (store == Building::black_market) return black_market_item(run);
  std::vector<int> positions;
  for (const Range& range : rules_of(store).sells) {
    for (int position = range.first; position <= range.last; ++position)
      positions.push_back(position);
  }
  return for_sale(run, run.data->stock_at(run.dice.pick(positions)), 10 + 4 * run.city);
}

void turn_over(Run& run, Building store) {
  std::vector<Item>& shelves = run.stock[store];
  for (int sold = run.dice.between(3, 9); (sold > 0 || shelves.size() > 16) && !shelves.empty();
       --sold)
    shelves.erase(shelves.begin() + run.dice.between(0, static_cast<int>(shelves.size()) - 1));
  for (Item& item : shelves) {
    if (run.dice.one_in(10)) item.markdown = std::min(item.markdown + 10, 20);
  }
  for (const int position : rules_of(store).staples) {
    for (int batch = 0; batch < 2; ++batch) {
      const Item staple = for_sale(run, run.data->stock_at(position), 0);
      const bool is_stocked = std::ranges::any_of(shelves, [&](const Item& held) {
        return held.name == staple.name && (!held.stacks() || held.number >= 20);
      });
      if (!is_stocked) add_to(run, shelves, staple);
    }
  }
  const int wanted = run.dice.between(run.constants().min_stock, run.constants().max_stock);
  for (int tried = 0; tried < 30 && std::ssize(shelves) < wanted; ++tried) {
    const Item item = random_stock_item(run, store);
    const bool is_stocked = std::ranges::any_of(
        shelves, [&](const Item& held) { return name_of(run, held, 1) == name_of(run, item, 1); });
    if (!is_stocked) add_to(run, shelves, item);
  }
}

/// How an owner feels about the hero's class, from -10 to 10 per cent.
int class_markup(const Run& run, Building store) {
  return Dice(run.city + 8 * ordinal(store) + 128 * ordinal(run.hero.character_class))
      .between(-10, 10);
}

/// A percentage that goes evenly from the first city's to the last's.
int by_city(const Run& run, int first, int last) {
  return first + (last - first) * run.city / last_city;
}

}  // namespace

void turn_over_stock(Run& run) {
  for (const Building store : all_stores) turn_over(run, store);
}

void restock(Run& run) {
  run.stock = {};
  turn_over_stock(run);
}

bool buys(Building store, const Item& item) {
  return std::ranges::any_of(rules_of(store).buys, [&](const Range& range) {
    return range.holds(static_cast<int>(item.tval));
  });
}

Money value_of(const Run& run, const Item& item) {
  constexpr Money for_a_mystery = 20;
  if (item.is_second_hand) return 0;
  if (!knows_kind(run, item)) return for_a_mystery;
  Money value = item.cost;
  if (!knows_fully(run, item)) return std::max<Money>(value, 0);
  if (item.is_cursed()) return 0;
  if (item.is_charged()) value += value * item.p1 / 20;
  // Heavy things have a penalty to hit by nature, and their cost allows for it.
  const Money pluses =
      std::max(item.to_hit, 0) + (item.tval == Tval::automatic ? 0 : item.to_damage) + item.to_ac;
  if (item.is_missile()) value += 10 * pluses;
  if (item.is_weapon() || item.is_armour() || item.is_jewellery()) value += 100 * pluses;
  return std::max<Money>(value, 0);
}

Money asking_price(const Run& run, Building store, const Item& item) {
  const int markup = store == Building::black_market ? by_city(run, 30, 90) : by_city(run, 5, 35);
  Money hundredths = 100 * value_of(run, item) * item.unit();
  for (const int percent : {class_markup(run, store), markup,
                            bonus::to_prices(run.hero.stat(Stat::charisma)), -item.markdown})
    hundredths += hundredths * percent / 100;
  return std::max<Money>((hundredths + 50) / 100, 1);
}

Money offer_for(const Run& run, Building store, const Item& item) {
  const int cut = store == Building::black_market ? by_city(run, 50, 70) : by_city(run, 40, 55);
  return value_of(run, item) * item.unit() * (100 - cut) / 100;
}

}  // namespace mudlark::dungeon
