#pragma once

#include "realm/model/world.hpp"

// A death in a fight: the reward, the corpse and the loot.
namespace mudlark::realm {

/// Rewards the killer, if there is one, and leaves a corpse. A mob is then destroyed; a player
/// loses half their experience, and wakes in the start room. `cause` is as in `event::Death`.
void die(World& world, const Character& victim, const Character* cause);
/// A death at a word, with no reward and no loss of experience.
void slay(World& world, const Character& victim, const Character& slayer);

bool is_corpse_of(const Object& item, const Character& player);

}  // namespace mudlark::realm
