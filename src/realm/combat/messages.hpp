#pragma once

#include "realm/model/world.hpp"
#include "realm/ruleset/cause.hpp"

// What a blow looks like.
namespace mudlark::realm {

/// Tells the room of damage that has just been done, and of the state that it left the victim in.
void tell_blow(World& world, const Character& attacker, const Character& victim, int damage,
               Cause cause);
/// Only the state.
void tell_state(const Character& victim, int damage);

}  // namespace mudlark::realm
