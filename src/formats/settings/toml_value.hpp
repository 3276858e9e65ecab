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
  int column = 0;                   ///< Of the value.
  std::string_view file;            ///< Set only in a tree that is merged from several files.
  std::string text;                 ///< A fraction is of another kind, and has its digits here.
  std::int64_t number = 0;          ///< Booleans are 0 or 1.
  std::vector<TomlValue> children;  ///< In the order of the file.
};

/// The file's top table; or nothing, with the reason reported.
std::optional<TomlValue> read_toml(const std::string& path, Diagnostics& diagnostics);
std::optional<TomlValue> parse_toml(std::string_view text, std::string_view file,
                                    Diagnostics& diagnostics);

}  // namespace mudlark::settings
