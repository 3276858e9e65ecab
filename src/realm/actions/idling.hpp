#pragma once

#include "realm/model/world.hpp"

// The void: where idle and disconnected players are kept out of harm's way.
namespace mudlark::realm {

/// Does nothing if the world has no room for that.
void move_to_void(World& world, const Character& player);
/// For a player who has done something, whether or not they were idle.
void return_from_void(World& world, const Character& player);

/// Moves someone without a word. One who is in the void stays, and will come back to that room.
/// Returns whether they were moved.
bool move_by_script(const Character& traveller, const Room& to);

}  // namespace mudlark::realm
