#pragma once

#include <vector>

#include "base/roster.hpp"
#include "base/time.hpp"
#include "formats/circle/zone.hpp"
#include "realm/world/script.hpp"
#include "realm/world/terms.hpp"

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
  Room* to = nullptr;  ///< With none, it can only be looked at.
  Direction direction = Direction::north;
  bool closed = false;
  bool locked = false;
  bool hidden = false;  ///< Until someone searches.
  bool unfindable = false;
  std::unique_ptr<ExitRecord> own_record;  ///< Once a script has changed it.

  /// Its record, made its own so that it can be changed.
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

/// Rooms never move, so they are referred to by pointer. Only a reload frees one, once it is empty.
struct Room {
  const RoomRecord* record = nullptr;
  Zone* zone = nullptr;
  const bool* night = nullptr;
  std::vector<Exit> exits;  ///< In order of direction.
  Roster<Character> people;
  Roster<Object> objects;
  int lights = 0;   ///< How many of the people hold one.
  int shrouds = 0;  ///< Spells of darkness.
  std::unique_ptr<Script> script;
  Roster<Character> scripted;  ///< Those of the people who have a script.

  bool has_kept_objects = false;
  bool floor_changed = false;
  std::uint64_t stored_in = 0;  ///< The ledger's batch that holds the last change to its floor.

  Vnum vnum() const { return record->vnum; }
  bool has(RoomFlag flag) const { return record->flags.has(flag); }
  bool is_dark() const;

  Exit* exit(Direction direction);
  /// The exit that way. If there is none, it makes a plain one that leads nowhere.
  Exit& dig(Direction direction);
  void point(Direction direction, Room& to) { dig(direction).to = &to; }
  /// The room that way, unless there is none or a door is shut.
  Room* beyond(Direction direction);
  /// The exit on the other side of `way`, if that leads back here.
  Exit* far_side(const Exit& way) const;
};

}  // namespace mudlark::realm
