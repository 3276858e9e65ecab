#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Rewards the killer, if there is one, and leaves a corpse. A mob is then destroyed; a player
/// loses half their experience, and wakes in the start room.
void die(Realm& realm, Character& victim, Character* killer);

/// What a death room does: no corpse, and no loss but what was carried.
void perish(Realm& realm, Character& victim);

}  // namespace mudlark::realm
