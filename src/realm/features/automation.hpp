#pragma once

#include "realm/model/world.hpp"

// What is done for a player who has turned on `autoassist` or `autosac`.
namespace mudlark::realm {

void add_automation(World& world);

}  // namespace mudlark::realm
