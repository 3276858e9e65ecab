#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"

// Parses a TOML file into a tree of plain values.
namespace mudlark::settings {

/// One value of a TOML file, with its line. This keeps the parser's heavy header in one source.
struct TomlValue {
  enum class Kind : std::uint8_t { table, list, text, number, boolean, other };

  Kind kind = Kind::table;
  std::string key;
  int line = 0;
  std::string text;
  std::int64_t number = 0;  ///< Booleans are 0 or 1.
  std::vector<TomlValue> children;
};

/// The file's top table; or nothing, with the reason reported.
std::optional<TomlValue> read_toml(const std::string& path, Diagnostics& diagnostics);

}  // namespace mudlark::settings
