#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/editing/outlined_file.hpp"

// Quotes the line that a diagnostic is about, and marks the place in it.
namespace mudlark::tools::lint {

/// The line that a finding is about, ready for a terminal: no tabs, no control characters, and cut
/// to a width that can be read.
struct Excerpt {
  int line = 0;
  std::string text;
  int indent = 0;  ///< The columns of `text` before the part that is meant.
  int width = 1;   ///< The columns of that part.
};

/// Finds the lines of findings. It holds one file at a time, so ask in order of file.
class Excerpts {
 public:
  static constexpr std::size_t max_bytes = 160;

  Excerpts(const circle::Lib& lib, const circle::ReadOptions& chosen)
      : world_(std::make_shared<editing::WorldForm>(lib, "", chosen, "")) {}

  /// Nothing if it is about a whole file, or the line is no longer there.
  std::optional<Excerpt> of(const Diagnostic& diagnostic);

 private:
  std::shared_ptr<const editing::WorldForm> world_;
  std::string path_;
  std::optional<editing::OutlinedFile> file_;
};

}  // namespace mudlark::tools::lint
