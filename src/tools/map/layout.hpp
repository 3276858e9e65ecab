#pragma once

#include <map>

#include "tools/map/exit_pairs.hpp"

// Decides where each room of a zone is drawn.
namespace mudlark::tools::map {

struct GridPosition {
  int floor = 0;  ///< The zone's largest cluster is on floor 0.
  Point cell;

  auto operator<=>(const GridPosition&) const =
      default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// How a pair of exits is drawn.
struct Connector {
  ExitPair pair;
  /// It runs along a row or a column, in its true direction, and through no room.
  bool straight = false;
  /// Both ends are in one cluster, so that a line between them would mean something.
  bool near = false;
  /// For an exit to another zone, the cell kept for that zone's name, if one was free.
  std::optional<GridPosition> signpost;
};

/// Where a zone's rooms go. No two rooms or signposts share a position.
struct ZoneLayout {
  std::vector<GridPosition> positions;
  std::vector<Connector> connectors;
  std::map<int, Point> floors;  ///< The size of each, in cells.
};

/// The rooms are in order of vnum.
ZoneLayout lay_out(std::span<const MapRoom* const> map_rooms);

}  // namespace mudlark::tools::map
