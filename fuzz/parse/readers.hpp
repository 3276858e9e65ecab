#pragma once

#include "base/diagnostics.hpp"
#include "bundle.hpp"
#include "targets.hpp"

// The readers of each target that only parses, and what they share.
namespace mudlark::fuzz {

std::vector<Reader> world_readers();
std::vector<Reader> dungeon_readers();
std::vector<Reader> settings_readers();
std::vector<Reader> script_readers();
std::vector<Reader> source_readers();
std::vector<Reader> player_readers();
std::vector<Reader> door_readers();
std::vector<Reader> wire_readers();

/// For a parser that wants a path. A folder with the `others` in it is made once, and each input
/// replaces the file called `name`. `read` may refuse that by throwing Failure.
std::function<bool(std::string_view)> as_file(
    const std::string& name, const Bundle& others,
    const std::function<bool(const test::TempFolder& folder)>& read);

/// As a file's bytes would reach a parser of text.
std::string as_text(std::string_view bytes);

inline bool has_no_errors(const Diagnostics& diagnostics) {
  return diagnostics.count(Severity::error) == 0;
}

/// Seeds that are written out.
inline std::function<Seeds()> given(Seeds seeds) {
  return [seeds = std::move(seeds)] { return seeds; };
}

}  // namespace mudlark::fuzz
