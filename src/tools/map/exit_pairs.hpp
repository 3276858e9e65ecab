#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/map/clusters.hpp"
#include "tools/map/map_data.hpp"

namespace mudlark::tools::map {

/// A way, with the way back if there is one on the same floor. Rooms are positions in the zone.
struct ExitPair {
  std::size_t from = 0;
  std::optional<std::size_t> to;  ///< Nothing if it leaves the zone.
  const MapExit* out = nullptr;
  const MapExit* back = nullptr;
};

/// Every way of the sites, which are in order of vnum, is in one link.
std::vector<ExitPair> find_exit_pairs(std::span<const MapRoom* const> map_rooms);

/// Where the links would have their rooms lie, the most trustworthy first.
std::vector<Constraint> constraints_of(std::span<const ExitPair> pairs,
                                       std::span<const MapRoom* const> map_rooms);

}  // namespace mudlark::tools::map
