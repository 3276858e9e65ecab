#pragma once

#include "tools/map/clusters.hpp"

namespace mudlark::tools::map {

/// A cell for each room of the piece, from 0, that keeps every bond. Links are as short as they can
/// be, and then stretched to pull rooms and streets off each other. The effort is limited, so in
/// a large maze some may still lie on others.
std::vector<Point> arrange(const Cluster& cluster);

}  // namespace mudlark::tools::map
