#pragma once

#include "tools/map/clusters.hpp"

// Puts the rooms of one cluster on a grid.
namespace mudlark::tools::map {

/// A grid cell for each room of the cluster, from 0, that meets every constraint. Exits are made as
/// short as they can be, and then stretched to separate overlapping rooms and lines. The search is
/// limited, so in a large maze some may still overlap.
std::vector<Point> arrange(const Cluster& cluster);

}  // namespace mudlark::tools::map
