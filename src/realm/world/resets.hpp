#pragma once

#include "realm/world/world.hpp"

namespace mudlark::realm {

/// Runs a zone's commands once.
void reset_zone(World& world, Zone& zone, Instant now);

/// Of the zones whose lifespan is up and whose mode allows it, the one that has waited longest.
Zone* next_zone_due(World& world, Instant now);

}  // namespace mudlark::realm
