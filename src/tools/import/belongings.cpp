#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/circle/reading/parts.hpp"
#include "realm/model/colour.hpp"
#include "tools/import/conversion.hpp"

// Each item becomes a stored object that states everything. The realm then makes an
// object of it, or keeps it until the world has its record.
namespace mudlark::tools {
namespace {

using namespace circle;
using players::Item;
using realm::StoredObject;

constexpr int max_weight = 1'000'000;
constexpr int max_price = 100'000'000;

/// Whether it gives each of a stock item's applies, and not only those that have changed.
bool states_all_applies(const Item& old) {
  return old.applies.size() == Item::max_applies &&
         old.applies.rbegin()->first == Item::max_applies - 1;
}

class ItemConverter {
 public:
  explicit ItemConverter(Conversion& convert) : convert_(convert) {}

  /// Adds an item to `list`. Whatever it cannot hold goes to `loose`.
  void pack(const Item& old, std::vector<StoredObject>& list) {
    const ObjectRecord* record = convert_.world.lib().objects.find(old.vnum);
    const bool is_describable = old.vnum != no_vnum || old.name;
    const ItemType type = type_of(old, record);
    // Without its record, the old server's word has to be taken for it.
    const bool holds = type == ItemType::container || (!record && old.vnum != no_vnum);
    std::vector<StoredObject> contents;
    for (const Item& inner : old.contents) pack(inner, holds ? contents : loose);
    if (!is_describable) {
      convert_.lost.insert("an item made on the spot, of which nothing was stored");
      for (StoredObject& inner : contents) loose.push_back(std::move(inner));
      return;
    }

    StoredObject fields = state_of(old, type);
    if (stands_alone(old, record)) {
      describe(old, record ? *record : ObjectRecord{}, fields);
    } else {
      refer(old, record, fields);
    }
    fields.contents = std::move(contents);
    const bool is_stock_slot = old.place > 0 && old.place <= static_cast<int>(Slot::hold) + 1;
    const auto slot = convert_.rules().slots.meaning_of(
        old.place - 1,
        is_stock_slot ? std::optional(static_cast<Slot>(old.place - 1)) : std::nullopt);
    if (slot) fields.slot = realm::stored_name(*slot, slot_names);
    list.push_back(std::move(fields));
  }

  std::vector<StoredObject> loose;

 private:
  ItemType type_of(const Item& old, const ObjectRecord* record) const {
    if (const auto own = convert_.rules().item_types.meaning_of(old.type.value_or(-1))) return *own;
    return record ? record->type : ItemType::undefined;
  }

  /// An item whose type or wear flags have changed is stored without its prototype, unless it needs
  /// the prototype to work.
  bool stands_alone(const Item& old, const ObjectRecord* record) {
    if (!record) return old.vnum == no_vnum;
    const bool is_remade = type_of(old, record) != record->type ||
                           (old.name && old.wear && wear_of(*old.wear) != record->wear);
    return is_remade && record->type != ItemType::key && record->triggers.empty() &&
           record->affects.empty() && !record->endless;
  }

  Flags<WearFlag> wear_of(const players::Bits& old) {
    return convert_.flags(old, convert_.rules().wear_flags, "wear");
  }

  StoredObject state_of(const Item& old, ItemType type) {
    StoredObject fields;
    fields.values = values_of(old, type);
    if (old.flags) fields.flags = convert_.flags(*old.flags, convert_.rules().item_flags, "item");
    if (old.weight)
      fields.weight = convert_.within(*old.weight, -max_weight, max_weight, "a weight");
    fields.timer = old.timer;
    if (old.action) fields.writing = convert_.prose(*old.action);
    if (old.has_own_extras) lose(old, "its own extra descriptions");
    return fields;
  }

  std::optional<std::array<int, 4>> values_of(const Item& old, ItemType type) {
    if (!old.values) return std::nullopt;
    std::array<int, 4> values = *old.values;
    using enum ItemType;
    const auto translate = [](int& value, const auto& terms) {
      const auto term = terms.meaning_of(value);
      if (term) value = static_cast<int>(*term);
      return term.has_value();
    };
    if ((type == weapon && !translate(values[3], convert_.rules().attacks)) ||
        ((type == drink || type == fountain) && !translate(values[2], convert_.rules().liquids))) {
      lose(old, "its values, which are out of range");
      return std::nullopt;
    }
    if (type == scroll || type == potion) {
      for (int& spell : std::span(values).last(3)) spell = convert_.spell(spell);
    }
    if (type == wand || type == staff) values[3] = convert_.spell(values[3]);
    return values;
  }

  /// Sums by stat, with the item's own in place of those at the same positions in `stock`.
  Dictionary<int> applies_of(const Item& old, std::span<const Apply> stock) {
    std::map<int, Apply> all;
    for (int position = 0; const Apply& apply : stock) all[position++] = apply;
    if (states_all_applies(old)) all.clear();
    for (const auto& [position, modifier] : old.applies)
      all[position] = convert_.apply(modifier).value_or(Apply{});
    Dictionary<int> sums;
    for (const auto& [position, apply] : all) {
      if (apply.stat != Stat::none)
        sums.map[realm::stored_name(apply.stat, stat_names)] += apply.amount;
    }
    return sums;
  }

  /// How it differs from its record, in the ways that a script can also make it.
  realm::Alteration alteration_of(const Item& old, const ObjectRecord* record) {
    realm::Alteration changes;
    // A vessel's keywords name its liquid, which the realm sees to.
    if (old.keywords && (old.name || (record && record->type != ItemType::drink)))
      changes.keywords = convert_.plain(*old.keywords);
    if (old.name) changes.name = with_article_lowered(convert_.line(*old.name));
    if (old.room_line) changes.room_line = convert_.line(*old.room_line);
    if (old.cost) changes.cost = convert_.within(*old.cost, 0, max_price, "a cost");
    if (old.rent) changes.rent = rent(*old.rent);
    return changes;
  }

  /// Below 0, an inn will not take it.
  int rent(int old) { return convert_.within(std::max(old, -1), -1, max_price, "a rent"); }

  void refer(const Item& old, const ObjectRecord* record, StoredObject& fields) {
    fields.vnum = old.vnum;
    if (realm::Alteration changes = alteration_of(old, record); changes != realm::Alteration())
      fields.altered = std::move(changes);
    if (old.type && (!record || type_of(old, record) != record->type)) lose(old, "its own type");
    if (!record) {
      (states_all_applies(old) ? fields.applies.emplace() : fields.enchantments) =
          applies_of(old, {});
      if (convert_.world.lib().objects.size() > 0)
        convert_.lost.insert(fmt::format("object {}, until the world has it again", old.vnum));
      return;
    }
    fields.applies = applies_of(old, record->applies);
    if (old.wear && wear_of(*old.wear) != record->wear) lose(old, "its own wear flags");
    if (old.affects && convert_.affects(*old.affects) != record->affects)
      lose(old, "its own affect flags");
  }

  void describe(const Item& old, const ObjectRecord& stock, StoredObject& fields) {
    const auto text = [&](const std::optional<std::string>& own, std::string_view otherwise) {
      return own ? convert_.line(*own) : copied(old, otherwise);
    };
    fields.record =
        realm::OwnRecord{.keywords = realm::without_colour(text(old.keywords, stock.keywords)),
                         .name = with_article_lowered(text(old.name, stock.name)),
                         .room_line = text(old.room_line, stock.room_line),
                         .type = type_of(old, &stock),
                         .wear = old.wear ? wear_of(*old.wear) : stock.wear,
                         .cost = old.cost.value_or(stock.cost)};
    if (const int daily = rent(old.rent.value_or(stock.rent)); daily != 0)
      fields.altered = realm::Alteration{.rent = daily};
    fields.applies = applies_of(old, stock.applies);
    fields.values = fields.values.value_or(stock.values);
    fields.flags = fields.flags.value_or(stock.flags);
    fields.weight = fields.weight.value_or(stock.weight);
    if (!old.action) fields.writing = copied(old, stock.action.view());
    if (!stock.extras.empty()) lose(old, "its extra descriptions, since it was remade");
    if (old.affects && old.affects->any()) lose(old, "its own affect flags");
  }

  /// Text of the item's record, in which the world's reader replaces what it cannot decode.
  std::string copied(const Item& old, std::string_view text) {
    if (text.find(replacement_character) != std::string_view::npos)
      convert_.misencoded.insert(fmt::format("the world's object {}", old.vnum));
    return std::string(text);
  }

  void lose(const Item& old, std::string_view what) {
    convert_.lost.insert(old.vnum == no_vnum ? fmt::format("of an item made on the spot, {}", what)
                                             : fmt::format("of object {}, {}", old.vnum, what));
  }

  Conversion& convert_;
};

}  // namespace

std::vector<realm::StoredObject> convert_items(Conversion& convert, const std::vector<Item>& old) {
  ItemConverter converter(convert);
  for (const Item& item : old) converter.pack(item, converter.loose);
  return std::move(converter.loose);
}

}  // namespace mudlark::tools
