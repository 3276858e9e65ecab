#pragma once

#include <algorithm>
#include <optional>

#include "base/strings.hpp"

// Ranges of levels, as players type them.
namespace mudlark::realm {

struct LevelSpan {
  static constexpr int unbounded = 1'000'000;

  int min = 0;
  int max = unbounded;

  bool has(int level) const { return level >= min && level <= max; }
};

/// "5-10", "5-" or "-10". A number alone is its own minimum and maximum.
inline std::optional<LevelSpan> parse_level_span(std::string_view typed) {
  const std::size_t dash = typed.find('-');
  const std::string_view first = typed.substr(0, dash);
  const std::string_view second = dash == std::string_view::npos ? first : typed.substr(dash + 1);
  const auto min = first.empty() ? 0 : parse_int(first);
  const auto max = second.empty() ? LevelSpan::unbounded : parse_int(second);
  if (!min || !max) return std::nullopt;
  return LevelSpan{std::min(*min, *max), std::max(*min, *max)};
}

}  // namespace mudlark::realm
