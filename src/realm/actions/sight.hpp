#pragma once

#include <string_view>

#include "realm/model/character.hpp"
#include "realm/model/object.hpp"
#include "realm/model/room.hpp"

// Who can see whom, and what.
namespace mudlark::realm {

/// Not blind, and with light enough to see `room` by.
bool can_see_in(const Character& viewer, const Room& room);
bool can_see(const Character& viewer, const Character& other);
bool can_see(const Character& viewer, const Object& object);
/// Whether `other` shows in lists of who is playing, and can be sent a tell. Darkness and blindness
/// do not matter at a distance.
bool knows_of(const Character& viewer, const Character& other);
/// Whether a player's presence must not be known of in the other games.
inline bool is_concealed(const Character& player) {
  return player.player->invisibility > 0 || player.has(AffectFlag::invisible);
}

/// Awake and not fighting, and so free to notice what goes on.
inline bool is_alert(const Character& mob) { return mob.is_awake() && !mob.opponent; }

/// The name, or "someone".
std::string_view name_seen(const Character& viewer, const Character& other);
/// The name, or "something".
std::string_view name_seen(const Character& viewer, const Object& object);

}  // namespace mudlark::realm
