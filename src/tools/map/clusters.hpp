#pragma once

#include <span>
#include <vector>

#include "tools/map/point.hpp"

// Divides a zone into clusters of rooms whose exits agree on a grid.
namespace mudlark::tools::map {

/// One room should lie in a compass direction from another, at any distance.
struct Constraint {
  std::size_t from = 0;
  std::size_t to = 0;
  Point step;
  std::size_t pair = 0;  ///< For the caller.
};

/// Rooms that can all be drawn in their true directions from each other.
struct Cluster {
  std::vector<std::size_t> rooms;
  std::vector<Constraint> constraints;  ///< Their ends are positions in `rooms`.
};

/// A larger cluster is split, so that the time for a zone grows only in proportion to its size.
constexpr std::size_t max_rooms_in_cluster = 2500;

/// Accepts each constraint in turn, unless it contradicts earlier ones. Every room is in one
/// cluster.
std::vector<Cluster> find_clusters(std::size_t rooms, std::span<const Constraint> proposals);

}  // namespace mudlark::tools::map
