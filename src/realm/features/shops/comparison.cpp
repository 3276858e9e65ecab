#include "realm/features/shops/comparison.hpp"

#include "realm/actions/naming.hpp"
#include "realm/actions/sight.hpp"
#include "realm/actions/wearing.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

struct Comparison {
  std::string_view measure;
  double offered = 0;
  const Object* own = nullptr;  ///< What it would replace.
  double owned = 0;
};

/// A weapon's average damage, or what armour counts for in that slot. More is better.
double merit_in(const Object& item, Slot slot) {
  if (slot == Slot::wield)
    return item.is(ItemType::weapon) ? item.values[1] * (item.values[2] + 1.0) / 2 : 0;
  if (!item.is(ItemType::armour)) return 0;
  return static_cast<double>(item.world->ruleset().slots[slot].armour) * item.values[0];
}

/// Where there are two slots, as for wrists, it is set against the emptier.
std::optional<Comparison> comparison_for(const Character& customer, const Object& item) {
  std::optional<WearFlag> place;
  if (item.is(ItemType::weapon) && item.fits(WearFlag::wield)) place = WearFlag::wield;
  if (item.is(ItemType::armour)) place = usual_place(item);
  std::optional<Comparison> weakest;
  for (const auto& slot : customer.ruleset().slots.all()) {
    if (slot.wear != place) continue;
    const Object* own = customer.worn(slot.value);
    const Comparison one{place == WearFlag::wield ? "damage" : "armour", merit_in(item, slot.value),
                         own, own ? merit_in(*own, slot.value) : 0};
    if (!weakest || (weakest->own && (!own || one.owned < weakest->owned))) weakest = one;
  }
  return weakest;
}

}  // namespace

Text compare_stock(const Character& customer, const std::vector<ShopTransaction::Line>& stock,
                   std::string_view word) {
  Table table{{{"Compared"}, {"Gives"}, {"Yours", true}}};
  for (const ShopTransaction::Line& line : stock) {
    if (!word.empty() && !names(*customer.world, word, *line.item)) continue;
    if (const auto found = comparison_for(customer, *line.item)) {
      table.rows.push_back({capitalised(line.item->name()),
                            fmt::format("{} {}", found->measure, found->offered),
                            found->own ? fmt::format("{}", found->owned) : "none"});
    }
  }
  if (table.rows.empty()) return {};
  return std::move(Text().line().add(lay_out(table)));
}

Text compare_with_own(const Character& customer, const Object& item) {
  const auto found = comparison_for(customer, item);
  if (!found) return {};
  const std::string own =
      found->own ? fmt::format("against {} from {}", found->owned, name_seen(customer, *found->own))
                 : "and you have nothing in its place";
  return std::move(
      Text().line(fmt::format("It gives {} {}, {}.", found->measure, found->offered, own)));
}

}  // namespace mudlark::realm
