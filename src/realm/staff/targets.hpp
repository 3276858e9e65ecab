#pragma once

#include "realm/interpreter/call.hpp"

// The zones and far-off things that staff's words name, and where a builder may work.
namespace mudlark::realm {

/// Takes a zone's number. With "." or nothing, it is the actor's zone. Explains a miss.
Zone* take_zone(Call& call);
/// Within reach, or else anywhere in the world. It says nothing.
const Object* find_any_thing(const Call& call, Selector wanted);

/// Whether the zone's list of builders has the name.
bool lists_builder(const ZoneRecord& zone, std::string_view name);
/// Staff below rank `anywhere` may work only in a zone that is theirs and is not flagged
/// no-building. Tells the actor if not.
bool may_build_in(const Call& call, const Zone& zone, Rank anywhere);
/// In the actor's room, by the rule for `load` and `purge`.
bool may_build_here(const Call& call);

/// Whether a record's vnum is in the zone's range.
inline bool is_in_range(const ZoneRecord& zone, Vnum vnum) {
  return vnum >= zone.bottom && vnum <= zone.top;
}

/// A record's name, or "(missing)".
template <class Record>
std::string name_in(const VnumTable<Record>& records, Vnum vnum) {
  const Record* record = records.find(vnum);
  return record ? std::string(record->name) : "(missing)";
}

}  // namespace mudlark::realm
