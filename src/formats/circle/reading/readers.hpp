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

// Each reads what follows a `#vnum` line, or throws a Fault.
RoomRecord read_room(Scanner& in, Vnum vnum, const WorldSettings& settings);
MobRecord read_mob(Scanner& in, Vnum vnum);
ObjectRecord read_object(Scanner& in, Vnum vnum);
ZoneRecord read_zone(Scanner& in, Vnum vnum, const WorldSettings& settings);
TriggerRecord read_trigger(Scanner& in, Vnum vnum);
QuestRecord read_quest(Scanner& in, Vnum vnum);

/// One line of a zone. If it cannot be used, it is reported and comes back as `reset::Broken`.
ResetCommand read_command(Scanner& in, Vnum zone, const WorldSettings& settings);

/// A whole shop file.
void read_shops(Scanner& in, std::vector<ShopRecord>& shops);

}  // namespace mudlark::circle
