#pragma once

#include "formats/editing/address.hpp"
#include "formats/editing/record_text.hpp"

// What refers to a record.
namespace mudlark::editing {

struct Referrer {
  RecordId id;
  std::string_view how;    ///< "has an exit to it".
  bool is_script = false;  ///< Only its author can tell whether the number means this record.
};

/// Each record is listed once for each way.
std::vector<Referrer> referrers_of(const Lib& lib, RecordType type, Vnum vnum);

/// Takes out the exits, resets and entries that name a record, and empties any other field that
/// does.
void erase_references(RecordText& record, RecordType type, Vnum vnum);

}  // namespace mudlark::editing
