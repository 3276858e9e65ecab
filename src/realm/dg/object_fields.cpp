#include <algorithm>

#include "base/strings.hpp"
#include "formats/circle/wearing.hpp"
#include "realm/actions/naming.hpp"
#include "realm/dg/fields.hpp"

// The fields of an object.
namespace mudlark::realm {
namespace {

using std::string;
using std::to_string;

constexpr int max_price = 1'000'000'000;
constexpr int max_weight = 1'000'000;

int sum(const FieldQuery& query, int number, int min, int max) {
  return static_cast<int>(
      std::clamp<std::int64_t>(std::int64_t{number} + query.amount(), min, max));
}

template <int ObjectRecord::* Price, std::optional<int> Alteration::* Change>
string price(const FieldQuery& query, const Object& item) {
  if (!query.argument.empty()) {
    Alteration change;
    change.*Change = sum(query, item.record->*Price, 1, max_price);
    edit(item)->alter(change);
  }
  return to_string(item.record->*Price);
}

string weight(const FieldQuery& query, const Object& item) {
  if (!query.argument.empty()) {
    edit(item)->weight = sum(query, item.weight, 1, max_weight);
  }
  return to_string(item.total_weight());
}

string type_name(const FieldQuery&, const Object& item) {
  string name(item.is(ItemType::fire_weapon) ? "furniture"
                                             : item.world->ruleset().name_of(item.type()));
  std::ranges::transform(name, name.begin(), to_upper);
  return name;
}

template <std::size_t Index>
string value(const FieldQuery&, const Object& item) {
  return to_string(item.values.at(Index));
}

string next_in_list(const FieldQuery& query, const Object& item) {
  if (const Object* container = item.container.get())
    return query.reference(next_after(item, container->contents));
  if (item.room) return query.reference(next_after(item, item.room->objects));
  return item.carrier ? query.reference(next_after(item, item.carrier.get()->inventory)) : "";
}

bool add_apply(const Object& item, std::string_view words) {
  const auto which = find_abbreviation(take_word(words), dg::stat_names);
  const auto amount = parse_int(take_word(words));
  if (!which || !amount) return false;
  const auto stat = static_cast<Stat>(*which);
  const auto state = edit(item);
  auto apply = std::ranges::find(state->enchantments, stat, &Apply::stat);
  if (apply == state->enchantments.end()) apply = state->enchantments.insert(apply, {stat, 0});
  apply->amount = std::clamp(apply->amount + std::clamp(*amount, -1000, 1000), -1000, 1000);
  return true;
}

string restyle(const FieldQuery& query, const Object& item) {
  constexpr std::array texts{&Alteration::keywords, &Alteration::name, &Alteration::room_line};
  std::string_view rest = query.argument;
  const auto part =
      find_abbreviation(take_word(rest), Names<4>{"alias", "shortdesc", "longdesc", "apply"});
  if (!part || trim(rest).empty()) return "0";
  if (*part < texts.size()) {
    Alteration change;
    change.*texts.at(*part) = unescape_percent(trim(rest));
    edit(item)->alter(change);
  } else if (!add_apply(item, rest)) {
    return "0";
  }
  return "1";
}

/// The argument is a slot, or else a flag's own name.
string wear_flag(const FieldQuery& query, const Object& item) {
  const auto slot = slot_named(query.world.ruleset(), query.argument);
  return slot ? truth(suits(item, *slot))
              : query.tests(item.record->wear, wear_flag_names, query.world.ruleset().wear_flags);
}

/// With no argument, all of them.
string extra_flags(const FieldQuery& query, const Object& item) {
  if (!query.argument.empty())
    return query.tests(item.flags, item_flag_names, query.world.ruleset().item_flags);
  const std::vector<std::string_view> set = query.world.ruleset().item_flags.names_of(item.flags);
  string names = set.empty() ? "nobits" : join(set, " ");
  std::ranges::transform(names, names.begin(), to_upper);
  return names;
}

// clang-format off
constexpr auto object_field_table = std::to_array<FieldOf<const Object>>({
  {"name", [](const FieldQuery&, const Object& item) { return escape_percent(item.record->keywords); }},
  {"shortdesc", [](const FieldQuery&, const Object& item) { return escape_percent(item.name()); }},
  {"vnum", [](const FieldQuery& query, const Object& item) { return vnum_field(query, item.vnum()); }},
  {"is_pc", [](const FieldQuery&, const Object&) { return string("-1"); }},
  {"type", type_name}, {"weight", weight}, {"oset", restyle},
  {"cost", price<&ObjectRecord::cost, &Alteration::cost>},
  {"cost_per_day", price<&ObjectRecord::rent, &Alteration::rent>},
  {"timer", [](const FieldQuery&, const Object& item) { return to_string(item.timer); }},
  {"val0", value<0>}, {"val1", value<1>}, {"val2", value<2>}, {"val3", value<3>},

  {"room", [](const FieldQuery& query, const Object& item) { return query.reference(item.location()); }},
  {"is_inroom", [](const FieldQuery& query, const Object& item) { return query.reference(item.room); }},
  {"carried_by", [](const FieldQuery& query, const Object& item) {
     return item.slot ? "" : query.reference(item.carrier.get()); }},
  {"worn_by", [](const FieldQuery& query, const Object& item) {
     return item.slot ? query.reference(item.carrier.get()) : ""; }},
  {"contents", [](const FieldQuery& query, const Object& item) { return query.first_of(item.contents); }},
  {"next_in_list", next_in_list},
  {"count", [](const FieldQuery& query, const Object& item) {
     return to_string(query.count_among(item.contents)); }},
  {"has_in", [](const FieldQuery& query, const Object& item) {
     return truth(query.count_among(item.contents) > 0); }},

  {"affects", [](const FieldQuery& query, const Object& item) {
     return query.tests(item.record->affects, dg::affect_flag_names, query.world.ruleset().affect_flags); }},
  {"wearflag", wear_flag}, {"extra", extra_flags},
});
// clang-format on

}  // namespace

bool suits(const Object& item, Slot slot) {
  if (slot == Slot::light) return item.is(ItemType::light) || item.fits(WearFlag::hold);
  return item.fits(item.world->ruleset().slots[slot].wear);
}

std::span<const FieldOf<const Object>> object_fields() { return object_field_table; }

}  // namespace mudlark::realm
