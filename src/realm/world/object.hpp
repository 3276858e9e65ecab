#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/roster.hpp"
#include "base/time.hpp"
#include "realm/world/script.hpp"
#include "realm/world/terms.hpp"

namespace mudlark::realm {

/// What a script has changed about an item, beyond what any item keeps for itself.
struct Alteration {
  std::optional<std::string> keywords;
  std::optional<std::string> name;
  std::optional<std::string> room_line;
  std::optional<int> cost;
  std::optional<int> rent;
};

/// One item. It is in exactly one of a room, a character or a container; only World moves it.
struct Object {
  Id<Object> id;
  const ObjectRecord* record = nullptr;
  /// Corpses, coins and letters are made on the spot, and own their records.
  std::unique_ptr<ObjectRecord> own_record;
  /// An altered item has its own copy of its record, with the same vnum.
  struct Altered {
    Alteration changes;
    ObjectRecord record;
  };
  std::unique_ptr<Altered> altered;
  std::unique_ptr<Script> script;
  std::int64_t serial = 0;  ///< What scripts know it by, once one has asked.

  std::array<int, 4> values{};
  Flags<ItemFlag> flags;
  int weight = 0;  ///< With its liquid, but without its contents.
  int timer = 0;   ///< Game hours until a corpse rots, or a timer trigger fires.
  std::vector<Apply> enchantments;
  std::string writing;
  /// Set on what a player left in a room. It is stored until then, and then swept away.
  std::optional<Instant> kept_until;

  Room* room = nullptr;
  Id<Character> carrier;
  std::optional<Slot> slot;  ///< Where the carrier wears it.
  Id<Object> container;
  Roster<Object> contents;

  Vnum vnum() const { return record->vnum; }
  const std::string& name() const { return record->name; }
  ItemType type() const { return record->type; }
  bool is(ItemType wanted) const { return record->type == wanted; }
  bool fits(WearFlag where) const { return record->wear.has(where); }
  int total_weight() const;
  /// Adds to what has been altered. World must then be told that it has changed.
  void alter(const Alteration& more);

  const Object& outermost() const;
  /// The room that it is in, by way of containers and carriers.
  Room* location() const;

  // What the four values mean, by type.

  int& hours_of_light() { return values[2]; }
  bool is_burning() const { return is(ItemType::light) && values[2] != 0; }

  int capacity() const { return values[0]; }
  bool lid(ContainerFlag flag) const;
  void set_lid(ContainerFlag flag, bool on);
  Vnum key() const { return values[2]; }
  bool is_corpse() const { return is(ItemType::container) && values[3] == 1; }
  bool is_player_corpse() const { return is_corpse() && own_record && values[2] == players_mark; }
  static constexpr int players_mark = -2;  ///< In place of a key.

  bool is_vessel() const { return is(ItemType::drink) || is(ItemType::fountain); }
  int liquid() const { return values[2]; }
  int units() const;
  /// Adds or takes liquid, and its weight. An emptied vessel is clean.
  void add_units(int amount);

  bool is_edible() const { return is_vessel() || is(ItemType::food); }
  bool is_poisoned() const { return is_edible() && values[3] != 0; }
  void set_poisoned(bool poisoned) { values[3] = poisoned ? 1 : 0; }

  bool has_charges() const { return is(ItemType::wand) || is(ItemType::staff); }
  int& charges() { return values[2]; }
  int charges() const { return values[2]; }

  Roll damage() const { return {values[1], values[2], 0}; }
  Attack attack() const { return static_cast<Attack>(values[3]); }
};

}  // namespace mudlark::realm
