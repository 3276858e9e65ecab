#pragma once

#include "formats/editing/address.hpp"
#include "formats/editing/fields.hpp"
#include "formats/editing/world_files.hpp"

// Finds records by what a builder calls them. It uses nothing of the live game, so a worker may.
// Each throws Failure.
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

/// If there is no such record, it is a new one.
WorkingCopy open_copy(const Lib& lib, WorldFiles& files, RecordType type, Vnum vnum);

/// With no colour.
std::string plain_name(const Lib& lib, RecordType type, Vnum vnum);
/// The field's value, with the name of any record that it refers to.
std::string shown_value(const Lib& lib, const RecordText& record, const Field& field);
/// As `set_value`, but a name will do for a vnum, and what it names must exist.
void set_typed(const Lib& lib, RecordText& record, const Field& field, std::string_view typed);
/// With the line breaks that the old servers need. The lines of `old` stay as they are.
std::string as_file_prose(std::string_view typed, std::string_view old = {});
/// What a field of a new reset most likely wants, given those before it. Empty if there is no
/// telling.
std::string likely_in_reset(const Lib& lib, const RecordText& zone, const Field& field);
/// Gives a reset's line the name of what it is about.
void remark_on_reset(const Lib& lib, RecordText& zone, PartId reset);

}  // namespace mudlark::realm::building
