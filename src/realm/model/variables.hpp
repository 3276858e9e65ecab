#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Named texts that scripts keep.
namespace mudlark::realm {

/// Something that a script has noted.
struct Variable {
  std::string name;
  std::string value;
  /// Only a run in this context sees it. Every run sees those of context 0.
  std::int64_t context = 0;

  bool operator==(const Variable&) const = default;
};

/// The variables of a run, a player, a mob, an object or a room. Names ignore case.
struct Variables {
  std::vector<Variable> all;  ///< Oldest first.

  /// The newest of that name which `context` sees; or, given none, in any context.
  const Variable* find(std::string_view name, std::optional<std::int64_t> context = {}) const;
  /// Changes the one that `context` sees, or adds one.
  void set(std::string_view name, std::string value, std::int64_t context = 0);
  /// Removes the one that `find` gives. Returns whether there was one.
  bool erase(std::string_view name, std::optional<std::int64_t> context = {});
  bool operator==(const Variables&) const = default;
};

}  // namespace mudlark::realm
