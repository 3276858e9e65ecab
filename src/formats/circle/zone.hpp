#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/time.hpp"
#include "formats/circle/records.hpp"

// A zone and its reset commands, as a .zon file gives them.
namespace mudlark::circle {

enum class DoorState : std::uint8_t { open, closed, locked };
inline constexpr Names<3> door_state_names{"open", "closed", "locked"};

enum class Secrecy : std::uint8_t { plain, hidden, unfindable };

/// What a line of a zone file asks for. CONTRIBUTING.md shows how to add one.
namespace reset {

/// Where the copies are counted that a command's `max` limits.
enum class Scope : std::uint8_t { world, room };

struct LoadMob {
  Vnum mob;
  int max;
  Vnum room;
  Scope scope = Scope::world;
  bool operator==(const LoadMob&) const = default;
};

/// It follows the last mob of a LoadMob; or, as a mount, carries the last that is not one.
struct LoadFollower {
  Vnum mob;
  int max;
  bool mount;
  Scope scope;
  bool operator==(const LoadFollower&) const = default;
};

struct LoadObject {
  Vnum object;
  int max;
  Vnum room;  ///< With none, the object is made but put nowhere.
  Scope scope = Scope::world;
  bool one_per_room = false;
  bool operator==(const LoadObject&) const = default;
};

struct Give {
  Vnum object;
  int max;
  bool operator==(const Give&) const = default;
};

struct Equip {
  Vnum object;
  int max;
  Slot slot;
  bool needs_free_slot = false;  ///< Otherwise a full slot makes nothing, and counts as done.
  bool second_weapon = false;    ///< If it is a weapon, it attacks from the holding hand.
  bool operator==(const Equip&) const = default;
};

struct Put {
  Vnum object;
  int max;
  Vnum container;
  bool operator==(const Put&) const = default;
};

/// What is not given is left as it is.
struct SetDoor {
  Vnum room;
  Direction direction;
  std::optional<DoorState> state;
  std::optional<Secrecy> secrecy;
  bool operator==(const SetDoor&) const = default;
};

struct Remove {
  Vnum room;
  Vnum object;
  bool operator==(const Remove&) const = default;
};

struct AttachTrigger {
  TriggerOwner owner;
  Vnum trigger;
  Vnum room;
  bool operator==(const AttachTrigger&) const = default;
};

struct SetVariable {
  TriggerOwner owner;
  int context;
  Vnum room;
  SharedText name;
  SharedText value;
  bool operator==(const SetVariable&) const = default;
};

struct Chance {
  int percent;
  bool operator==(const Chance&) const = default;
};

/// A permanent affect on the current mob.
struct Enchant {
  int spell;     ///< By Darkover's numbers, which are not Circle's. 0 is none.
  int location;  ///< A Stat, or a number that does nothing.
  int amount;
  bool operator==(const Enchant&) const = default;
};

struct InMonths {
  int first;
  int last;

  /// Reversed, it is the exact opposite, and so is false in both of the months named.
  bool includes(int month) const {
    return first <= last ? first <= month && month <= last : month < last || month > first;
  }
  bool operator==(const InMonths&) const = default;
};

struct Purge {
  int percent;
  Vnum room;
  bool operator==(const Purge&) const = default;
};

struct Redirect {
  Vnum room;
  Direction direction;
  Vnum to;
  bool operator==(const Redirect&) const = default;
};

/// Opens or closes a block, whose commands all depend on the one before it.
struct Block {
  bool operator==(const Block&) const = default;
};

/// A line that cannot work. It stays, and fails, so that the lines that depend on it do not run.
struct Broken {
  bool operator==(const Broken&) const = default;
};

using Action =
    std::variant<Broken, LoadMob, LoadFollower, LoadObject, Give, Equip, Put, SetDoor, Remove,
                 AttachTrigger, SetVariable, Chance, Enchant, InMonths, Purge, Redirect, Block>;

}  // namespace reset

struct ResetCommand {
  reset::Action action;
  bool dependent = false;  ///< Runs only if the command before it ran and succeeded.
  bool gives_up = true;    ///< Once it finds no mob or container to act on, it never runs again.
  std::uint8_t percent = 100;  ///< Its chance of running, where the ruleset reads one.
  int line = 0;
};

/// A vnum that a command names.
struct VnumRef {
  enum class Kind : std::uint8_t { mob, object, room, trigger };

  Kind kind = Kind::mob;
  bool loads = false;  ///< The command makes one.
  Vnum vnum = no_vnum;
  std::string_view how;  ///< The words after "zone 12" in a message, such as "loads a mob in".
};
inline constexpr Names<4> vnum_kind_names{"mob", "object", "room", "trigger"};

/// No command names more than two.
struct VnumRefs {
  std::array<VnumRef, 2> all;
  std::size_t count = 0;

  auto begin() const { return all.begin(); }
  auto end() const { return all.begin() + count; }
};

/// What the command makes, if anything, comes first.
VnumRefs vnum_refs(const reset::Action& action);
/// What the command makes, if anything.
std::optional<VnumRef> vnum_loaded_by(const reset::Action& action);

enum class ResetMode : std::uint8_t { never, when_empty, always };

struct ZoneRecord {
  Vnum vnum = no_vnum;
  SourceLocation location;
  Dialect dialect = Dialect::circle;  ///< Either circle or darkover: whose commands it has.
  std::string name;
  std::string builders;
  Vnum bottom = no_vnum;  ///< If the file gives none, the loader works it out.
  Vnum top = no_vnum;
  Duration lifespan{};
  ResetMode mode = ResetMode::never;
  Flags<ZoneFlag> flags;
  int min_level = -1;
  int max_level = -1;
  std::vector<ResetCommand> commands;
  ExtraFields fields;
};

}  // namespace mudlark::circle
