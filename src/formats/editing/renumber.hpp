#pragma once

#include "formats/editing/record_text.hpp"
#include "formats/editing/world_files.hpp"

// Changes vnums: all those in a record, from one zone's range to another's; or one, wherever it is.
namespace mudlark::editing {

struct Renumbering {
  bool covers(Vnum vnum) const { return vnum >= bottom && vnum <= top; }
  Vnum moved(Vnum vnum) const { return vnum - bottom + new_bottom; }

  Vnum bottom = 0;
  Vnum top = 0;
  Vnum new_bottom = 0;
};

/// An exit that left the range comes to lead nowhere. Returns what a person should look at. Throws
/// Failure.
std::vector<std::string> renumber(RecordText& record, const Renumbering& range);

/// Gives one record another vnum, and changes all that refers to it. Returns the lines of scripts
/// that may do so, and were left. Throws Failure.
std::vector<std::string> move_record(const Lib& lib, WorldFiles& files, const RecordId& from,
                                     Vnum to);

}  // namespace mudlark::editing
