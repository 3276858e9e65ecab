#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mudlark::realm {

/// Something that a script has noted.
struct Variable {
  std::string name;
  std::string value;
  /// Only a run in this context sees it. Every run sees those of context 0.
  std::int64_t context = 0;
};

/// The variables of a run, a player, a mob, an object or a room. Names ignore case.
class Variables {
 public:
  /// The newest of that name which `context` sees; or, given none, in any context.
  const Variable* find(std::string_view name, std::optional<std::int64_t> context = {}) const;
  /// Changes the one that `context` sees, or adds one.
  void set(std::string_view name, std::string value, std::int64_t context = 0);
  /// Removes the one that `find` gives. Returns whether there was one.
  bool erase(std::string_view name, std::optional<std::int64_t> context = {});
  /// Adds one as it was stored.
  void restore(Variable variable) { all_.push_back(std::move(variable)); }

  std::size_t size() const { return all_.size(); }
  bool empty() const { return all_.empty(); }
  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }

 private:
  std::vector<Variable> all_;  ///< Oldest first.
};

}  // namespace mudlark::realm
