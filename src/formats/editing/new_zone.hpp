#pragma once

#include "formats/editing/world_files.hpp"

// Adds a zone to a world. Each throws Failure.
namespace mudlark::editing {

struct ZonePlan {
  Vnum number = 0;
  Vnum bottom = 0;
  Vnum top = 0;
};

/// Refuses a number or a range that is in use, or that the old servers would find out of order.
void require_free(const Lib& lib, const ZonePlan& zone);
/// The lowest that has so many vnums free, from 100 times its number.
ZonePlan free_zone(const Lib& lib, int size = 100);

/// Where a record of the new zone goes.
Address address_in(const Lib& lib, const ZonePlan& zone, const RecordId& id);
/// Gives a new zone's header its range, and closes it.
void lay_out_zone(RecordText& header, const ZonePlan& zone);
/// Saves the zone, and its first room.
void make_zone(const Lib& lib, WorldFiles& files, const ZonePlan& zone, std::string_view name,
               std::string_view builders);

}  // namespace mudlark::editing
