#include "realm/building/resetting.hpp"

#include "realm/ticks/resets.hpp"

namespace mudlark::realm::building {

void reset_for_builder(World& world, const Builder& builder, const ZoneRecord& record) {
  require_right(world.lib(), builder, RecordId::of(RecordType::zone, record.vnum));
  Zone& zone = *std::ranges::find(world.zones, &record, &Zone::record);
  for (const Room& room : world.rooms()) {
    if (room.zone == &zone && zone.has(ZoneFlag::closed)) world.clear(room);
  }
  reset_zone(world, zone);
}

}  // namespace mudlark::realm::building
