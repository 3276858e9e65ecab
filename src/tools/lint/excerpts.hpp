#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/circle/world_settings.hpp"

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

  Excerpts(const circle::WorldSettings& settings, const circle::ReadOptions& chosen)
      : settings_(settings), chosen_(chosen) {}

  /// Nothing if it is about a whole file, or the line is no longer there.
  std::optional<Excerpt> of(const Diagnostic& diagnostic);

 private:
  void open(const std::string& file);
  bool has_line(std::size_t index);
  std::optional<Excerpt> follow(const LocationHint& hint, std::size_t first);

  const circle::WorldSettings& settings_;
  const circle::ReadOptions& chosen_;
  std::string file_;
  bool is_toml_ = false;
  std::string text_;
  std::vector<std::string_view> lines_;  ///< As far as has been needed.
  std::string_view unsplit_;
};

}  // namespace mudlark::tools::lint
