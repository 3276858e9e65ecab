#pragma once

#include <span>
#include <vector>

#include "tools/map/point.hpp"

namespace mudlark::tools::map {

/// A wish that one room lie in a compass direction from another, at any distance.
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

/// A larger stretch of country is cut up, which keeps the time for a zone in step with its size.
constexpr std::size_t max_rooms_in_cluster = 2500;

/// Grants each wish in turn, unless it contradicts those before it. Every room is in one piece.
std::vector<Cluster> find_clusters(std::size_t rooms, std::span<const Constraint> proposals);

}  // namespace mudlark::tools::map
