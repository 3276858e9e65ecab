#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/edit.hpp"
#include "base/entity_list.hpp"
#include "base/time.hpp"
#include "realm/model/script.hpp"
#include "realm/model/stored_object.hpp"

// An item in the world.
namespace mudlark::realm {

/// An altered item has its own copy of its record, with the same vnum.
struct Altered {
  Alteration changes;
  ObjectRecord record;
  const ObjectRecord* prototype;
};

/// All that `edit` can change of an item. All but the serial is stored.
struct ObjectState {
  const ObjectRecord* record = nullptr;
  /// Corpses, coins and letters are made on the spot, and own their records.
  std::shared_ptr<const ObjectRecord> own_record;
  std::shared_ptr<const Altered> altered;
  std::int64_t serial = 0;  ///< What scripts know it by, once one has asked.

  std::array<int, 4> values{};
  Flags<ItemFlag> flags;
  int weight = 0;  ///< With its liquid, but without its contents.
  int timer = 0;   ///< Game hours until a corpse rots, or a timer trigger fires.
  std::vector<Apply> enchantments;
  std::string writing;
  std::int64_t trail_id = 0;  ///< Its own for good, from when it first comes to or leaves a player.

  Vnum vnum() const { return record->vnum; }
  const std::string& name() const { return record->name; }
  ItemType type() const { return record->type; }
  bool is(ItemType wanted) const { return record->type == wanted; }
  bool fits(WearFlag where) const { return record->wear.has(where); }
  /// Adds to what has been altered.
  void alter(const Alteration& more);
  /// Its record, without what has been altered.
  const ObjectRecord& prototype() const {
    return altered && record == &altered->record ? *altered->prototype : *record;
  }

  // What the four values mean, by type.

  int& hours_of_light() { return values[2]; }
  int hours_of_light() const { return values[2]; }
  bool is_burning() const { return is(ItemType::light) && values[2] != 0; }

  int capacity() const { return values[0]; }
  bool lid(ContainerFlag flag) const;
  void set_lid(ContainerFlag flag, bool on);
  Vnum key() const { return values[2]; }
  bool is_corpse() const { return is(ItemType::container) && values[3] == 1; }
  bool is_player_corpse() const { return is_corpse() && own_record && values[2] == players_mark; }
  static constexpr int players_mark = -2;  ///< In place of a key.

  bool is_vessel() const { return is(ItemType::drink) || is(ItemType::fountain); }
  Liquid liquid() const { return static_cast<Liquid>(values[2]); }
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

/// Where an item is: in exactly one of a room, a character or a container.
struct Placement {
  const Room* room = nullptr;
  Id<const Character> carrier;
  std::optional<Slot> slot;  ///< Where the carrier wears it.
  Id<const Object> container;
  /// Set on what a player left in a room. It is stored until then, and then swept away.
  std::optional<Instant> kept_until;

  bool operator==(const Placement&) const = default;
};

/// Rules see it as const. They change its state through `edit`, and only World moves it.
struct Object : ObjectState, Placement {
  Id<const Object> id;
  World* world = nullptr;
  std::uint64_t birth_order = 0;  ///< Higher for one that came into the world later.
  std::unique_ptr<const Script> script;
  EntityList<const Object> contents;

  /// The number of its own stored record, while it lies in a room. Only persistence/ uses it.
  mutable std::int64_t floor_record = 0;
  std::uint64_t change_stamp = 0;

  std::string_view liquid_name() const;
  int total_weight() const;
  const Object& outermost() const;
  /// The room that it is in, by way of containers and carriers.
  const Room* location() const;
};

/// The gate: it notes the old value, for storing and for undoing.
Edit<ObjectState> edit(const Object& object);

}  // namespace mudlark::realm
