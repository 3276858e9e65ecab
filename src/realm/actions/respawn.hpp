#pragma once

#include "realm/model/world.hpp"

// What becomes of the dead, whether they were killed or walked into a death room.
namespace mudlark::realm {

/// Lets the rooms round about hear of a death.
void cry_out(const Character& victim);
/// A mob is destroyed. A player wakes in the start room.
void respawn_or_destroy(World& world, const Character& victim);
/// Removes a mob without a death. What it wore and carried falls to the floor.
void purge(World& world, const Character& mob);
/// Spares a player, and a mob that is dying, so that it still leaves its corpse.
void purge_by_script(World& world, const Character& victim);
/// Spares a player's corpse.
void purge_by_script(World& world, const Object& item);
/// There is no corpse, and no loss but what was carried.
void die_in_death_room(World& world, const Character& victim);

}  // namespace mudlark::realm
