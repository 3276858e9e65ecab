#include <algorithm>
#include <map>
#include <memory_resource>

#include <fmt/core.h>

#include "formats/circle/codes.hpp"
#include "formats/circle/references.hpp"

namespace mudlark::circle {
namespace {

/// A zone with no bottom starts after the highest top below its own.
void find_bottoms(std::vector<ZoneRecord>& zones) {
  std::map<Vnum, std::vector<ZoneRecord*>> by_top;
  for (ZoneRecord& zone : zones) by_top[zone.top].push_back(&zone);
  Vnum last_top = -1;
  for (const auto& [top, sharing] : by_top) {
    for (ZoneRecord* zone : sharing) {
      if (zone->bottom == no_vnum) zone->bottom = std::min(last_top, INT32_MAX - 1) + 1;
      last_top = std::max(last_top, top);
    }
  }
}

void report_repeats(const std::vector<ZoneRecord>& zones, Diagnostics& diagnostics) {
  std::map<Vnum, const ZoneRecord*> seen;
  for (const ZoneRecord& zone : zones) {
    const ZoneRecord& first = *seen.emplace(zone.vnum, &zone).first->second;
    if (&first == &zone) continue;
    diagnostics.report(codes::duplicate_vnum, zone.location,
                       fmt::format("zone {} is also the number of the zone at {}:{}; both run",
                                   zone.vnum, first.location.file, first.location.line));
  }
}

}  // namespace

void assign_zones(Lib& lib, Diagnostics& diagnostics) {
  find_bottoms(lib.zones);
  report_repeats(lib.zones, diagnostics);

  std::pmr::monotonic_buffer_resource scratch;
  std::pmr::map<Vnum, RoomRecord*> unclaimed(&scratch);
  for (RoomRecord& room : lib.rooms) unclaimed.emplace_hint(unclaimed.end(), room.vnum, &room);

  std::map<Vnum, std::size_t> by_bottom;
  for (std::size_t position = 0; position < lib.zones.size(); ++position) {
    const ZoneRecord& zone = lib.zones[position];
    if (zone.bottom > zone.top) continue;
    if (auto before = by_bottom.upper_bound(zone.top); before != by_bottom.begin()) {
      if (const ZoneRecord& other = lib.zones[(--before)->second]; other.top >= zone.bottom) {
        diagnostics.report(
            codes::zone_range, zone.location,
            fmt::format("zone {} ({} to {}) overlaps zone {} ({} to {}), which keeps "
                        "the rooms that they share",
                        zone.vnum, zone.bottom, zone.top, other.vnum, other.bottom, other.top));
      }
    }
    by_bottom.emplace(zone.bottom, position);
    for (auto at = unclaimed.lower_bound(zone.bottom);
         at != unclaimed.end() && at->first <= zone.top; at = unclaimed.erase(at)) {
      at->second->zone = position;
    }
  }

  for (const auto& [vnum, room] : unclaimed) {
    std::string outcome = "there are no zones, so nothing resets it";
    if (!lib.zones.empty()) {
      const auto above = by_bottom.upper_bound(vnum);
      if (above != by_bottom.begin()) room->zone = std::prev(above)->second;
      const ZoneRecord& zone = lib.zones[room->zone];
      outcome = fmt::format("it is put in zone {} ({} to {})", zone.vnum, zone.bottom, zone.top);
    }
    diagnostics.report(codes::room_outside_zone, room->location,
                       fmt::format("room {} is in no zone's range; {}", vnum, outcome));
  }
}

}  // namespace mudlark::circle
