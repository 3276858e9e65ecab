#pragma once

#include <string>
#include <string_view>
#include <vector>

// DRAFT.n: what the player of record n has written, and not yet sent.
namespace mudlark::asylum {

struct Draft {
  std::string reader;  ///< An alias; or empty, for the suggestion box.
  std::vector<std::string> lines;
  std::string unfinished;  ///< The line that is being typed.

  bool is_blank() const { return lines.empty() && unfinished.empty(); }
  bool operator==(const Draft&) const = default;
};

/// The reader, then each line. The last has no end, and keeps its trailing spaces.
std::string write_draft(const Draft& draft);
Draft read_draft(std::string_view file);

}  // namespace mudlark::asylum
