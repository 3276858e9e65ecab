#pragma once

#include "realm/model/world.hpp"

// A zone that is not open keeps its goods in. Whoever leaves one takes out no more than they
// brought, unless they have the rank to open it.
namespace mudlark::realm {

/// Those of this rank open zones, and come and go as they like.
constexpr Rank opens_zones = Rank::greater_god;

void add_closed_zones(World& world);

}  // namespace mudlark::realm
