#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Gives every mob its turn: to do its behaviour, scavenge, wander, attack and help.
void stir_mobs(Realm& realm);

/// Runs a mob's behaviours, if it has the special flag. Returns whether one took its turn.
bool act_specially(Realm& realm, Character& mob);

}  // namespace mudlark::realm
