#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "formats/settings/toml_value.hpp"

// Makes one tree of a ruleset's file, those that it includes, and the ruleset that it extends.
namespace mudlark::circle {

struct Layers {
  settings::TomlValue tree;
  /// The ids of what `without` took away. What is inherited may still mention them.
  std::set<std::string, std::less<>> removed;
};

/// The path by which a stock ruleset is read: "circle" or "tba".
std::string stock_ruleset_path(std::string_view name);

/// The name of each file that is read is added to `files`, to which the tree's values point.
std::optional<Layers> read_layers(const std::string& path, std::deque<std::string>& files,
                                  Diagnostics& diagnostics);

}  // namespace mudlark::circle
