#include "formats/editing/address.hpp"

namespace mudlark::editing {
namespace {

/// Zones are nearly always smaller.
constexpr int max_search_distance = 1000;

const SourceLocation* nearest_in(const Lib& lib, const ZoneRecord& zone, RecordType type,
                                 Vnum vnum) {
  for (std::int64_t distance = 0; distance <= max_search_distance; ++distance) {
    for (const std::int64_t other : {vnum - distance, vnum + distance}) {
      const bool is_inside = other >= zone.bottom && other <= zone.top;
      if (const SourceLocation* found =
              is_inside ? location_of(lib, type, static_cast<Vnum>(other)) : nullptr)
        return found;
    }
  }
  return nullptr;
}

}  // namespace

const SourceLocation* location_of(const Lib& lib, RecordType type, Vnum vnum) {
  return with_records(lib, type, [&](const auto& records) {
    const auto* record = find_record(records, vnum);
    return record ? &record->location : nullptr;
  });
}

std::string record_name(const Lib& lib, RecordType type, Vnum vnum) {
  return with_records(lib, type, [&](const auto& records) {
    const auto* record = find_record(records, vnum);
    if constexpr (requires { record->name; }) {
      return record ? std::string(record->name) : "";
    } else {
      return record ? record_name(lib, RecordType::mob, record->keeper) : "";
    }
  });
}

const ZoneRecord* zone_of(const Lib& lib, RecordType type, Vnum vnum) {
  if (type == RecordType::zone) return find_record(lib.zones, vnum);
  const auto found = std::ranges::find_if(
      lib.zones, [&](const ZoneRecord& zone) { return vnum >= zone.bottom && vnum <= zone.top; });
  return found == lib.zones.end() ? nullptr : &*found;
}

std::vector<Vnum> vnums_of(const Lib& lib, RecordType type) {
  return with_records(lib, type, [](const auto& records) {
    std::vector<Vnum> vnums;
    vnums.reserve(records.size());
    for (const auto& record : records) vnums.push_back(record.vnum);
    return vnums;
  });
}

Address address_of(const Lib& lib, const RecordId& id) {
  Address address{id};
  if (!has_vnum(id.type)) return address;
  const SourceLocation* found = location_of(lib, id.type, id.vnum());
  if (const ZoneRecord* zone = zone_of(lib, id.type, id.vnum())) {
    address.zone = zone->vnum;
    address.zone_file = zone->location.file;
    if (!found) found = nearest_in(lib, *zone, id.type, id.vnum());
  }
  if (found) address.file = found->file;
  address.model_file = with_records(lib, id.type, [](const auto& records) {
    return records.size() == 0 ? "" : records.begin()->location.file;
  });
  return address;
}

}  // namespace mudlark::editing
