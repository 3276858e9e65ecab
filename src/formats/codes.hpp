#pragma once

#include "base/diagnostics.hpp"

// What can be wrong with any text file, or any TOML file. docs/diagnostics.md explains each.
namespace mudlark::formats::codes {

// clang-format off
inline constexpr Code unreadable_file{"unreadable-file", Severity::error,
  "Check the file's name, size and permissions."};
inline constexpr Code wrong_encoding{"encoding", Severity::warning,
  "Pass --encoding (often latin1), or set `encoding` in world.toml."};

inline constexpr Code bad_toml{"toml-syntax", Severity::error,
  "Look for a missing quote or bracket. Nothing runs until the file can be read."};
inline constexpr Code bad_setting{"bad-setting", Severity::error,
  "Correct it. Nothing runs with a setting that cannot be read."};
inline constexpr Code unknown_setting{"unknown-setting", Severity::error,
  "Check its spelling, and the [table] that it stands under."};
// clang-format on

}  // namespace mudlark::formats::codes
