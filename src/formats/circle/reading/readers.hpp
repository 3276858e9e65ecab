#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/reading/scanner.hpp"
#include "formats/circle/reading/signs.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/shop.hpp"
#include "formats/circle/world_settings.hpp"
#include "formats/circle/zone.hpp"

namespace mudlark::circle {

/// All that bears on what one file means.
struct FileReading {
  const WorldSettings& world;
  const Reading& file;
  LongForm guess;
  bool has_darkover_zone;
  Signs& signs;

  bool is_darkover() const { return file.dialect == Dialect::darkover; }
  bool is_220() const { return file.dialect == Dialect::circle220; }
  /// Whether the long form has the flags, doors and values that tbaMUD added.
  bool long_form_is_tba() const { return file.dialect == Dialect::tba || !guess.in_fork; }
};

extern const Layout room_layout;
extern const Layout object_layout;
inline constexpr Layout mob_layout{"mob", 4};
inline constexpr Layout trigger_layout{"trigger", 1};
inline constexpr Layout quest_layout{"quest", 5};
inline constexpr Layout zone_layout{"zone"};

// Each reads what follows a `#vnum` line, or throws a Fault.
RoomRecord read_room(Scanner& in, Vnum vnum, const FileReading& reading);
MobRecord read_mob(Scanner& in, Vnum vnum, const FileReading& reading);
ObjectRecord read_object(Scanner& in, Vnum vnum, const FileReading& reading);
ZoneRecord read_zone(Scanner& in, Vnum vnum, const FileReading& reading);
TriggerRecord read_trigger(Scanner& in, Vnum vnum);
QuestRecord read_quest(Scanner& in, Vnum vnum);

/// One line of a zone. If it cannot be used, it is reported and comes back as `reset::Broken`.
ResetCommand read_command(Scanner& in, Vnum zone, const FileReading& reading);

/// Reports the first sign that a zone file is Darkover's and is not read so, or the other way
/// about. A file that is `alone` has no world to judge by, so a weaker sign is mentioned too.
void suggest_dialect(Scanner in, const FileReading& reading, bool alone);

/// A whole shop file.
void read_shops(Scanner& in, const FileReading& reading, std::vector<ShopRecord>& shops);

}  // namespace mudlark::circle
