#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/time.hpp"
#include "formats/circle/records.hpp"

namespace mudlark::circle {

enum class DoorState : std::uint8_t { open, closed, locked };
inline constexpr Names<3> door_state_names{"open", "closed", "locked"};

/// What a line of a zone file asks for. To add one: a struct here, a row in `zone_commands.cpp`,
/// and an overload in `references.cpp` and in the realm's `resets.cpp`.
namespace reset {

struct LoadMob {
  Vnum mob;
  int most;
  Vnum room;
};
struct LoadObject {
  Vnum object;
  int most;
  Vnum room;  ///< With none, the object is made but put nowhere.
};
struct Give {
  Vnum object;
  int most;
};
struct Equip {
  Vnum object;
  int most;
  Slot slot;
};
struct Put {
  Vnum object;
  int most;
  Vnum container;
};
struct SetDoor {
  Vnum room;
  Direction direction;
  std::optional<DoorState> state;  ///< A state that we do not know changes nothing.
};
struct Remove {
  Vnum room;
  Vnum object;
};
struct AttachTrigger {
  TriggerOwner owner;
  Vnum trigger;
  Vnum room;
};
struct SetVariable {
  TriggerOwner owner;
  int context;
  Vnum room;
  std::string name;
  std::string value;
};
/// A line that cannot work. It stays, and fails, so that the lines that depend on it do not run.
struct Broken {};

using Action = std::variant<Broken, LoadMob, LoadObject, Give, Equip, Put, SetDoor, Remove,
                            AttachTrigger, SetVariable>;

}  // namespace reset

struct ResetCommand {
  reset::Action action;
  bool dependent = false;  ///< Runs only if the last command that ran succeeded.
  int line = 0;
};

enum class ResetMode : std::uint8_t { never, when_empty, always };

struct ZoneRecord {
  Vnum vnum = no_vnum;
  Place place;
  std::string name;
  std::string builders;
  Vnum bottom = no_vnum;  ///< If the file gives none, the loader works it out.
  Vnum top = no_vnum;
  Duration lifespan{};
  ResetMode mode = ResetMode::never;
  Flags<ZoneFlag> flags;
  int least_level = -1;
  int most_level = -1;
  std::vector<ResetCommand> commands;
};

}  // namespace mudlark::circle
