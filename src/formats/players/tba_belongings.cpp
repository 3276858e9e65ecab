#include <algorithm>

#include "base/strings.hpp"
#include "formats/players/readers.hpp"

// tbaMUD's .objs files.
namespace mudlark::players {
namespace {

constexpr int made_on_the_spot = 65535;
constexpr int last_apply_of_a_fork = 99;

template <class Value>
struct ItemField {
  std::string_view tag;
  std::optional<Value> Item::* member;
};

constexpr auto item_texts = std::to_array<ItemField<std::string>>(
    {{"Name", &Item::keywords}, {"Shrt", &Item::name}, {"Desc", &Item::room_line}});
constexpr auto item_numbers = std::to_array<ItemField<int>>(
    {{"Type", &Item::type}, {"Wght", &Item::weight}, {"Cost", &Item::cost}, {"Rent", &Item::rent}});
constexpr auto item_flags = std::to_array<ItemField<Bits>>(
    {{"Flag", &Item::flags}, {"Perm", &Item::affects}, {"Wear", &Item::wear}});

void read_tag(TextLines& in, Item& item, std::set<std::string>& unread) {
  TaggedLine line(in);
  if (const auto* text = line.row_in(item_texts)) {
    item.*text->member = line.value;
  } else if (const auto* number = line.row_in(item_numbers)) {
    item.*number->member = in.number(line.value);
  } else if (const auto* set = line.row_in(item_flags)) {
    item.*set->member = in.flags(line.value);
  } else if (line.is("Loc")) {
    item.place = in.number(line.value);
  } else if (line.is("Vals")) {
    for (int& value : item.values.emplace()) value = in.number(line.value);
  } else if (line.is("Aff")) {
    const int position = in.number(line.value);
    if (position < 0 || position > last_apply_of_a_fork) in.fail("an item has applies 0 to 99");
    item.applies[position] = {in.number(line.value), in.number(line.value)};
  } else if (line.is("ADes")) {
    item.action = in.take_string();
  } else if (line.is("EDes")) {
    in.take_string();
    in.take_string();
    item.has_own_extras = true;
  } else {
    unread.insert("the item tag " + std::string(line.tag) + ", which is not tbaMUD's");
  }
}

}  // namespace

void read_tba_belongings(TextLines in, Character& owner) {
  in.has_more();
  std::string_view header = in.take();
  const int code = in.number(header);
  in.long_number(header);
  owner.rent_per_day = rent_owed(code, in.number(header));

  owner.belongings = nested(read_tba_items(in, owner.unread));
  in.take();  // Only a file that is whole has its end marker.
}

std::vector<Item> read_tba_items(TextLines& in, std::set<std::string>& unread) {
  std::vector<Item> items;
  while (in.has_more() && !in.peek().starts_with('$')) {
    if (in.peek().starts_with('#')) {
      std::string_view line = in.take().substr(1);
      const int vnum = in.number(line);
      items.push_back({.vnum = vnum < 0 || vnum == made_on_the_spot ? no_vnum : vnum});
    } else if (items.empty()) {
      in.take();
      in.fail("an item should start here, with #");
    } else {
      read_tag(in, items.back(), unread);
    }
  }
  return items;
}

}  // namespace mudlark::players
