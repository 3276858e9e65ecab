#pragma once

#include "realm/model/world.hpp"

// What mobs do by themselves.
namespace mudlark::realm {

/// Gives every mob its turn: to scavenge, wander, attack and help.
void run_mobs(World& world);

}  // namespace mudlark::realm
