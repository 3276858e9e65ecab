#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Tells the room of damage that has just been done, and of the state that it left the victim in.
void tell_blow(Realm& realm, const Character& attacker, const Character& victim, int damage,
               int cause);
/// Only the state.
void tell_state(const Character& victim, int damage);

}  // namespace mudlark::realm
