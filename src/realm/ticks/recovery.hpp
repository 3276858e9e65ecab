#pragma once

#include "realm/model/world.hpp"

// Gives players an hour's health, mana and moves in shares, where the ruleset asks for that.
namespace mudlark::realm {

bool recovers_between_hours(const Character& character);
/// Call it once each round of combat.
void recover_between_hours(World& world);

}  // namespace mudlark::realm
