#pragma once

#include "realm/interpreter/call.hpp"
#include "realm/model/colour.hpp"

// What all ways of speaking have in common.
namespace mudlark::realm {

/// The rest of the line, with its colour codes at work if the world allows that. What a script has
/// someone say is coloured already.
inline std::string spoken_words(const Call& call) {
  const bool has_codes = call.world.rules().colour_in_speech && !call.interpreter.is_scripted();
  return has_codes ? with_player_colour(call.rest()) : std::string(call.rest());
}

/// The same, for scripts and for other games.
inline std::string plain_words(const Call& call) { return without_colour(spoken_words(call)); }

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
