#pragma once

#include "realm/model/world.hpp"
#include "session/hub.hpp"

// The game hour, or tick.
namespace mudlark::realm {

/// From now on, each game hour brings weather, healing, hunger and decay.
void start_hours(World& world, Hub& hub);

}  // namespace mudlark::realm
