#pragma once

#include <optional>
#include <span>
#include <vector>

namespace mudlark::tools::map {

/// One row or column must come at least one place before another.
struct Ordering {
  std::size_t before = 0;
  std::size_t after = 0;
  bool elastic = false;  ///< It is a link on the map, and should be short.
};

/// Places, from 0, that keep every order and give the elastic ones the least total length.
/// Nothing if the orders run in a circle.
std::optional<std::vector<int>> space_out(std::size_t lines, std::span<const Ordering> orders);

}  // namespace mudlark::tools::map
