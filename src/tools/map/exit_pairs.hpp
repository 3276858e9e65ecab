#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/map/clusters.hpp"
#include "tools/map/map_data.hpp"

// Pairs each exit with the exit that leads back.
namespace mudlark::tools::map {

/// An exit, with the exit back if there is one on the same floor. Rooms are positions in the zone.
struct ExitPair {
  std::size_t from = 0;
  std::optional<std::size_t> to;  ///< Nothing if it leaves the zone.
  const MapExit* out = nullptr;
  const MapExit* back = nullptr;
};

/// The rooms are in order of vnum. Each of their exits is in exactly one pair.
std::vector<ExitPair> find_exit_pairs(std::span<const MapRoom* const> map_rooms);

/// Where the exits say that their rooms lie, the most reliable first.
std::vector<Constraint> constraints_of(std::span<const ExitPair> pairs,
                                       std::span<const MapRoom* const> map_rooms);

}  // namespace mudlark::tools::map
