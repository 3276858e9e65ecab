#pragma once

#include "formats/editing/address.hpp"
#include "formats/editing/fields.hpp"

// Finds records by what a builder calls them. It uses only the lib, so a worker may. Each throws
// Failure.
namespace mudlark::realm::building {

using namespace editing;

/// A vnum as it is; or the one record whose name has all the words. Those in the zone of `near`
/// come first.
Vnum vnum_meant(const Lib& lib, RecordType type, std::string_view typed, Vnum near);
/// The same, for one that must exist.
Vnum existing_vnum(const Lib& lib, RecordType type, std::string_view typed, Vnum near);
/// The lowest in a zone that no record of that kind has.
Vnum free_vnum(const Lib& lib, RecordType type, const ZoneRecord& zone);
/// As `vnum_meant`, but `new` is a free one in the zone of `near`.
Vnum vnum_to_edit(const Lib& lib, RecordType type, std::string_view typed, Vnum near);

/// With no colour.
std::string plain_name(const Lib& lib, RecordType type, Vnum vnum);
/// The field's value, with the name of any record that it refers to.
std::string shown_value(const Lib& lib, const RecordText& record, const Field& field);
/// As `set_value`, but a name will do for a vnum, and what it names must exist.
void set_typed(const Lib& lib, RecordText& record, const Field& field, std::string_view typed);
/// Gives a reset's line the name of what it is about.
void remark_on_reset(const Lib& lib, RecordText& zone, PartId reset);

}  // namespace mudlark::realm::building
