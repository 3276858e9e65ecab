#pragma once

#include <vector>

#include "base/edit.hpp"
#include "base/entity_list.hpp"
#include "base/time.hpp"
#include "formats/circle/zone.hpp"
#include "realm/model/script.hpp"
#include "realm/ruleset/terms.hpp"

// The places of the world, and the ways between them.
namespace mudlark::realm {

struct Zone {
  const ZoneRecord* record = nullptr;
  Instant last_reset;
  /// For each command, whether it met something that it needed missing. It then never runs again.
  std::vector<bool> disabled;
  bool has(ZoneFlag flag) const { return record->flags.has(flag); }
};

/// One side of a way between rooms.
struct Exit {
  const ExitRecord* record = nullptr;
  const Room* to = nullptr;  ///< With none, it can only be looked at.
  Direction direction = Direction::north;
  bool closed = false;
  bool locked = false;
  bool hidden = false;  ///< Until someone searches.
  bool unfindable = false;
  std::shared_ptr<const ExitRecord> own_record;  ///< Once a script has changed it.

  /// Gives it a fresh copy of its record, to be changed.
  ExitRecord& rebuilt();

  bool is_open() const { return to != nullptr && !closed; }
  DoorState state() const {
    if (locked) return DoorState::locked;
    return closed ? DoorState::closed : DoorState::open;
  }
  /// tbaMUD's secret doors open to whoever knows the word. Darkover's must be found first.
  bool answers_to_name() const { return !hidden || (record->hidden && !unfindable); }
  /// What to call its door.
  std::string_view door_name() const;
};

/// All that `edit` can change of a room. None of it is stored.
struct RoomState {
  std::vector<Exit> exits;  ///< In order of direction.
  int darkness_spells = 0;

  const Exit* exit(Direction direction) const;
  /// The exit that way. If there is none, it makes a plain one that leads nowhere.
  Exit& dig(Direction direction);
  void point(Direction direction, const Room& to) { dig(direction).to = &to; }
};

/// Rooms never move, so they are referred to by pointer. Only a reload frees one, once it is empty.
struct Room : RoomState {
  const RoomRecord* record = nullptr;
  const Zone* zone = nullptr;
  World* world = nullptr;
  std::unique_ptr<const Script> script;

  EntityList<const Character> people;
  EntityList<const Object> objects;
  int lights = 0;  ///< How many of the people hold one.
  // These spare each command a search of a crowd, or of a heaped floor.
  EntityList<const Character> scripted;      ///< The people who have a script.
  EntityList<const Object> special_objects;  ///< Coins, and what has a script or a behaviour.

  /// The ledger's batch that holds the last change to its floor. Only persistence/ uses it.
  mutable std::uint64_t stored_in = 0;

  Vnum vnum() const { return record->vnum; }
  bool has(RoomFlag flag) const { return record->flags.has(flag); }
  /// Its sector; or the stock one that that is like.
  Sector terrain() const;
  bool is_dark() const;

  /// The room that way, unless there is none or a door is shut.
  const Room* beyond(Direction direction) const;
  /// The exit on the other side of `way`, if that leads back here.
  const Exit* far_side(const Exit& way) const;
};

/// The gate: it notes the old value, for undoing.
Edit<RoomState> edit(const Room& room);

}  // namespace mudlark::realm
