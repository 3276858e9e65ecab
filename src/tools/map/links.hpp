#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/map/pieces.hpp"
#include "tools/map/survey.hpp"

namespace mudlark::tools::map {

/// A way, with the way back if there is one on the same floor. Rooms are positions in the zone.
struct Link {
  std::size_t from = 0;
  std::optional<std::size_t> to;  ///< Nothing if it leaves the zone.
  const Way* out = nullptr;
  const Way* back = nullptr;
};

/// Every way of the sites, which are in order of vnum, is in one link.
std::vector<Link> find_links(std::span<const Site* const> sites);

/// Where the links would have their rooms lie, the most trustworthy first.
std::vector<Bond> wishes_of(std::span<const Link> links, std::span<const Site* const> sites);

}  // namespace mudlark::tools::map
