#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/flags.hpp"
#include "formats/circle/reading/outline.hpp"
#include "formats/editing/record_id.hpp"

// Which numbers in a DG Script or a MOBprogram are vnums, going by the words before them.
namespace mudlark::editing {

using RecordTypes = Flags<RecordType>;

/// What a number would be the vnum of, after this much of a line. Empty if it would not be one.
RecordTypes vnum_types_after(std::string_view start);

struct ScriptNumber {
  /// Nothing if it could be of several, or of none.
  std::optional<RecordType> only_type() const;

  Span span;
  int value = 0;
  RecordTypes types;
};

/// Comments are passed over.
std::vector<ScriptNumber> numbers_in_script(std::string_view body);

}  // namespace mudlark::editing
