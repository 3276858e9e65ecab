#pragma once

#include <string>
#include <vector>

#include "realm/model/world.hpp"

// Checks the world's lists and counts against each other.
namespace mudlark::realm {

/// Recounts everything, between turns, and describes each invariant that does not hold.
std::vector<std::string> audit_world(const World& world);

}  // namespace mudlark::realm
