#pragma once

#include "formats/editing/record_text.hpp"

// Moves the vnums in a record from one zone's range to another's.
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

/// Changes the numbers that the words around them show to be vnums. Each line that has another
/// within the range, or that works a vnum out, is added to `doubts`.
std::string renumber_script(std::string_view body, const Renumbering& range,
                            std::vector<std::string>& doubts);

}  // namespace mudlark::editing
