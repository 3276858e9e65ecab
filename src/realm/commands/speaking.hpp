#pragma once

#include "realm/interpreter/call.hpp"

// What all ways of speaking have in common.
namespace mudlark::realm {

/// Shows the speaker their own words, unless they prefer not to see them again.
inline void repeat_back(Act& act, const Character& speaker, std::string_view line) {
  act.to_actor(speaker.prefers(Preference::no_repeat) ? "Said." : line);
}

/// Whether the actor can be heard beyond the room. Tells them why not.
inline bool can_be_heard(const Call& call) {
  if (!call.room().has(RoomFlag::soundproof) || call.actor.is_staff()) return true;
  call.reply("No sound can get out of here.");
  return false;
}

}  // namespace mudlark::realm
