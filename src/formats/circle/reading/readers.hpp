#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/reading/scanner.hpp"
#include "formats/circle/records.hpp"
#include "formats/circle/shop.hpp"
#include "formats/circle/world_settings.hpp"
#include "formats/circle/zone.hpp"

namespace mudlark::circle {

/// The choices that bear on a zone file.
struct ZoneReading {
  const WorldSettings& world;
  const Reading& file;

  bool is_darkover() const { return file.dialect == Dialect::darkover; }
};

// Each reads what follows a `#vnum` line, or throws a Fault.
RoomRecord read_room(Scanner& in, Vnum vnum, const WorldSettings& settings);
MobRecord read_mob(Scanner& in, Vnum vnum);
ObjectRecord read_object(Scanner& in, Vnum vnum, WearFlag last_wear_flag);
ZoneRecord read_zone(Scanner& in, Vnum vnum, ZoneReading reading);
TriggerRecord read_trigger(Scanner& in, Vnum vnum);
QuestRecord read_quest(Scanner& in, Vnum vnum);

/// One line of a zone. If it cannot be used, it is reported and comes back as `reset::Broken`.
ResetCommand read_command(Scanner& in, Vnum zone, ZoneReading reading);

/// Reports the first sign that a zone file is in the other dialect than the one chosen for it.
void suggest_dialect(Scanner in, bool read_as_darkover);

/// A whole shop file.
void read_shops(Scanner& in, std::vector<ShopRecord>& shops);

}  // namespace mudlark::circle
