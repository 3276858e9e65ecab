#pragma once

#include <optional>
#include <span>
#include <vector>

// Numbers a map's rows, or its columns, so that exits are as short as they can be.
namespace mudlark::tools::map {

/// One row or column must come at least one place before another.
struct Ordering {
  std::size_t before = 0;
  std::size_t after = 0;
  bool elastic = false;  ///< It is an exit on the map, and should be short.
};

/// Positions, from 0, that satisfy every ordering and give the elastic ones the least total length.
/// Nothing if the orderings form a cycle.
std::optional<std::vector<int>> space_out(std::size_t lines, std::span<const Ordering> orders);

}  // namespace mudlark::tools::map
