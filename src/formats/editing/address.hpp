#pragma once

#include "formats/editing/file_form.hpp"

// Which of a world's files a record is in, or should go in.
namespace mudlark::editing {

/// Paths are as the world was loaded by.
struct Address {
  RecordId id;
  std::string file;        ///< Empty if its zone has no record of its kind.
  std::string model_file;  ///< One whose style a new file is to have.
  Vnum zone = no_vnum;
  std::string zone_file;
};

Address address_of(const Lib& lib, const RecordId& id);

/// Null if there is none. The record must be of a kind that has vnums.
const SourceLocation* location_of(const Lib& lib, RecordType type, Vnum vnum);
/// Empty if there is none. A shop has its keeper's.
std::string record_name(const Lib& lib, RecordType type, Vnum vnum);
/// The zone whose range has the vnum; or, for a zone's own number, that zone. Null if there is
/// none.
const ZoneRecord* zone_of(const Lib& lib, RecordType type, Vnum vnum);
/// In the order of the files.
std::vector<Vnum> vnums_of(const Lib& lib, RecordType type);

/// Calls `visit` with the world's records of one kind that has vnums.
template <class AnyLib, class Visit>
decltype(auto) with_records(AnyLib& lib, RecordType type, Visit visit) {
  switch (type) {
    case RecordType::zone:
      return visit(lib.zones);
    case RecordType::trigger:
      return visit(lib.triggers);
    case RecordType::room:
      return visit(lib.rooms);
    case RecordType::mob:
      return visit(lib.mobs);
    case RecordType::object:
      return visit(lib.objects);
    case RecordType::shop:
      return visit(lib.shops);
    default:
      return visit(lib.quests);
  }
}

/// The first with that vnum, in a table or a list; or null.
template <class Records>
auto* find_record(Records& records, Vnum vnum) {
  if constexpr (requires { records.find(vnum); }) {
    return records.find(vnum);
  } else {
    const auto found = std::ranges::find(records, vnum, &Records::value_type::vnum);
    return found == records.end() ? nullptr : &*found;
  }
}

}  // namespace mudlark::editing
