#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/dice.hpp"
#include "base/shared_text.hpp"
#include "base/strings.hpp"
#include "formats/circle/constants.hpp"

namespace mudlark::mobprog {
struct Program;
}

// Rooms, mobs and objects as plain data, the same whichever dialect they were read from.
namespace mudlark::circle {

struct ExtraDescription {
  SharedText keywords;
  SharedText text;
};

/// Something that a ruleset's layout reads, and that stock records do not have.
struct ExtraField {
  SharedText name;
  SharedText value;

  bool operator==(const ExtraField&) const = default;
};
/// In the order of the file. A name may come more than once.
using ExtraFields = std::vector<ExtraField>;

/// The first of that name, in any case. Null if there is none.
inline const SharedText* field_named(const ExtraFields& fields, std::string_view name) {
  for (const ExtraField& field : fields) {
    if (iequals(field.name, name)) return &field.value;
  }
  return nullptr;
}

struct ExitRecord {
  SharedText description;
  SharedText keywords;
  Vnum key = no_vnum;
  Vnum to = no_vnum;
  int line = 0;
  Direction direction = Direction::north;
  bool door = false;
  bool pickproof = false;
  bool hidden = false;
};

struct RoomRecord {
  Vnum vnum = no_vnum;
  std::uint32_t zone = 0;  ///< A position in `Lib::zones`.
  SourceLocation location;
  SharedText name;
  SharedText description;
  Flags<RoomFlag> flags;
  Sector sector = Sector::inside;
  std::vector<ExitRecord> exits;  ///< In order of direction.
  std::vector<ExtraDescription> extras;
  std::vector<Vnum> triggers;
  ExtraFields fields;

  const ExitRecord* exit(Direction direction) const {
    for (const ExitRecord& one : exits) {
      if (one.direction == direction) return &one;
    }
    return nullptr;
  }
};

struct Apply {
  Stat stat = Stat::none;
  int amount = 0;

  bool operator==(const Apply&) const = default;
};

/// In the order of `Stat`, from strength to charisma.
using Abilities = std::array<int, 6>;

using MobPrograms = std::vector<std::shared_ptr<const mobprog::Program>>;

struct MobRecord {
  Vnum vnum = no_vnum;
  SourceLocation location;
  SharedText keywords;
  std::string name;      ///< "the baker".
  SharedText room_line;  ///< Shown in a room while it is in its default position.
  SharedText description;
  Flags<MobFlag> flags;
  Flags<AffectFlag> affects;
  int alignment = 0;
  int level = 0;
  int thac0 = 20;
  int armour = 10;  ///< On the file's scale, a tenth of the game's.
  Roll health;
  Roll damage;
  int gold = 0;
  int experience = 0;
  Position position = Position::standing;
  Position default_position = Position::standing;
  Sex sex = Sex::neutral;
  Attack attack = Attack::hit;
  Abilities abilities{11, 11, 11, 11, 11, 11};
  int strength_percentile = 0;
  std::array<int, 5> saves{};  ///< In the order of `Stat`.
  std::vector<Vnum> triggers;
  MobPrograms programs;
  ExtraFields fields;
};

struct ObjectRecord {
  Vnum vnum = no_vnum;
  SourceLocation location;
  SharedText keywords;
  std::string name;      ///< "a torch".
  SharedText room_line;  ///< Shown while it lies in a room.
  SharedText action;     ///< A note's text, or what onlookers see when it is used.
  ItemType type = ItemType::undefined;
  bool endless = false;  ///< A vessel that never empties, or a container that never fills.
  Flags<ItemFlag> flags;
  Flags<WearFlag> wear;
  Flags<AffectFlag> affects;
  std::array<int, 4> values{};
  int weight = 0;
  int cost = 0;
  int rent = 0;
  int level = 0;
  int timer = 0;
  std::vector<ExtraDescription> extras;
  std::vector<Apply> applies;
  std::vector<Vnum> triggers;
  ExtraFields fields;
};

enum class TriggerOwner : std::uint8_t { mob, object, room };

struct TriggerRecord {
  Vnum vnum = no_vnum;
  SourceLocation location;
  std::string name;
  TriggerOwner owner = TriggerOwner::mob;
  std::uint32_t types = 0;
  int number = 0;
  std::string argument;
  std::string body;
  int body_line = 0;
};

/// What a quest asks. Its target is an object, a room or a mob, to suit.
enum class QuestType : std::uint8_t { obtain, reach, find, kill, rescue, deliver, clear };

struct QuestRecord {
  Vnum vnum = no_vnum;
  SourceLocation location;
  std::string name;
  std::string summary;
  std::string briefing;
  std::string on_completion;
  std::string on_abandoning;
  int type = 0;
  Vnum master = no_vnum;
  bool repeatable = false;
  Vnum target = no_vnum;
  Vnum previous = no_vnum;
  Vnum next = no_vnum;
  Vnum required_object = no_vnum;
  int points = 0;
  int penalty = 0;
  int min_level = 0;
  int max_level = 0;
  int hours = -1;
  Vnum deliver_to = no_vnum;
  int quantity = 1;
  int gold = 0;
  int experience = 0;
  Vnum reward = no_vnum;

  bool asks(QuestType task) const { return type == static_cast<int>(task); }
};

}  // namespace mudlark::circle
