#include "formats/editing/new_zone.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/editing/values.hpp"

namespace mudlark::editing {
namespace {

std::optional<std::string> obstacle_to(const Lib& lib, const ZonePlan& zone) {
  if (zone.number < 0 || zone.bottom < 0 || zone.top < zone.bottom)
    return "its vnums must run upwards, from 0 or more";
  for (const ZoneRecord& other : lib.zones) {
    if (other.vnum == zone.number) return fmt::format("there is a zone {} already", zone.number);
    if (other.bottom <= zone.top && other.top >= zone.bottom)
      return fmt::format("zone {} has the vnums from {} to {}", other.vnum, other.bottom,
                         other.top);
  }
  for (const RecordType type : {RecordType::trigger, RecordType::room, RecordType::mob,
                                RecordType::object, RecordType::shop, RecordType::quest}) {
    for (const Vnum vnum : vnums_of(lib, type)) {
      if (vnum >= zone.bottom && vnum <= zone.top)
        return fmt::format("{} {} is in that range already", name_of(type), vnum);
    }
  }
  for (const ZoneRecord& other : lib.zones) {
    if ((other.vnum < zone.number) != (other.bottom < zone.bottom))
      return fmt::format(
          "zones' vnums must be in the order of their numbers, and zone {} starts at {}",
          other.vnum, other.bottom);
  }
  return std::nullopt;
}

}  // namespace

void require_free(const Lib& lib, const ZonePlan& zone) {
  if (const auto obstacle = obstacle_to(lib, zone)) throw Failure(*obstacle);
}

ZonePlan free_zone(const Lib& lib, int size) {
  constexpr int max_zones = 100'000;
  for (Vnum number = 1; number < max_zones; ++number) {
    const ZonePlan zone{number, 100 * number, 100 * number + size - 1};
    if (!obstacle_to(lib, zone)) return zone;
  }
  throw Failure(fmt::format("the world has no free range of {} vnums", size));
}

Address address_in(const Lib& lib, const ZonePlan& zone, const RecordId& id) {
  return {.id = id, .model_file = address_of(lib, id).model_file, .zone = zone.number};
}

void lay_out_zone(RecordText& header, const ZonePlan& zone) {
  if (header.form().is_darkover() && zone.bottom != 100 * std::int64_t{zone.number})
    throw Failure("a Darkover zone starts at 100 times its number");
  set_value(header, "top", std::to_string(zone.top));
  if (header.place("bottom")) set_value(header, "bottom", std::to_string(zone.bottom));
  set_closed(header, true);
}

void make_zone(const Lib& lib, WorldFiles& files, const ZonePlan& zone, std::string_view name,
               std::string_view builders) {
  require_free(lib, zone);
  WorkingCopy header =
      files.open(address_in(lib, zone, RecordId::of(RecordType::zone, zone.number)));
  lay_out_zone(header.record, zone);
  if (!name.empty()) set_value(header.record, "name", name);
  set_value(header.record, "builders", builders);
  files.save(header);
  files.save(files.open(address_in(lib, zone, RecordId::of(RecordType::room, zone.bottom))));
}

}  // namespace mudlark::editing
