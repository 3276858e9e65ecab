#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/dictionary.hpp"
#include "realm/ruleset/terms.hpp"

// An item as plain data, outside any world.
namespace mudlark::realm {

/// A stock term is stored by its id. A ruleset's own is stored by number, as its world has it.
template <class Enum>
std::string stored_name(Enum value, std::span<const std::string_view> ids) {
  return is_own_term(value) ? std::to_string(ordinal(value)) : std::string(ids[ordinal(value)]);
}

template <class Enum>
std::optional<Enum> stored_term(std::string_view name, std::span<const std::string_view> ids) {
  if (const auto stock = position_of(name, ids)) return static_cast<Enum>(*stock);
  const auto number = parse_int(name);
  if (number < first_own_term || number > first_own_term + max_term_number) return std::nullopt;
  return static_cast<Enum>(*number);
}

/// What a script has changed about an item, beyond what any item keeps for itself.
struct Alteration {
  std::optional<std::string> keywords;
  std::optional<std::string> name;
  std::optional<std::string> room_line;
  std::optional<int> cost;
  std::optional<int> rent;

  bool operator==(const Alteration&) const = default;
};

/// Stands for the record of a corpse, a pile of coins or a letter, which no world file has.
struct OwnRecord {
  std::string keywords;
  std::string name;
  std::string room_line;
  ItemType type = ItemType::undefined;
  Flags<WearFlag> wear;
  int cost = 0;

  bool operator==(const OwnRecord&) const = default;
};

/// It has only what differs from its record, so that a builder's changes reach the copies that
/// players hold.
struct StoredObject {
  std::optional<Vnum> vnum;         ///< Either this is set,
  std::optional<OwnRecord> record;  ///< or this.
  std::optional<ItemType> type;     ///< The type that `values` are for.
  std::optional<std::array<int, 4>> values;
  std::optional<Flags<ItemFlag>> flags;
  std::optional<int> weight;
  std::optional<int> timer;
  std::string writing;
  std::optional<Alteration> altered;
  Dictionary<int> enchantments;  ///< By the name of a stat.
  /// An imported item states all that it applies. What its record does not is enchantment.
  std::optional<Dictionary<int>> applies;
  std::string slot;  ///< Where it is worn, if it is.
  std::optional<std::int64_t> trail_id;
  std::vector<StoredObject> contents;

  bool operator==(const StoredObject&) const = default;
};

}  // namespace mudlark::realm
