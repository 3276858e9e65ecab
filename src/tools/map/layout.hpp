#pragma once

#include <map>

#include "tools/map/exit_pairs.hpp"

namespace mudlark::tools::map {

struct GridPosition {
  int floor = 0;  ///< The largest piece of the zone is on floor 0.
  Point cell;

  auto operator<=>(const GridPosition&) const =
      default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// How a link is to be shown.
struct Connector {
  ExitPair pair;
  /// It runs along a row or a column, in its true direction, and through no room.
  bool straight = false;
  /// Both ends are in one piece, so that a line between them would mean something.
  bool near = false;
  /// For a link to another zone, the cell kept for that zone's name, if one was free.
  std::optional<GridPosition> signpost;
};

/// Where a zone's rooms go. No two rooms or signposts share a spot.
struct ZoneLayout {
  std::vector<GridPosition> positions;
  std::vector<Connector> connectors;
  std::map<int, Point> floors;  ///< The size of each, in cells.
};

/// The sites are in order of vnum.
ZoneLayout lay_out(std::span<const MapRoom* const> map_rooms);

}  // namespace mudlark::tools::map
