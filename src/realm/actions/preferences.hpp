#pragma once

#include <optional>
#include <string_view>

#include "realm/model/character.hpp"

// A player's switches.
namespace mudlark::realm {

/// What it does when it is on.
std::string_view meaning_of(Preference preference);
std::optional<bool> on_or_off(std::string_view word);
/// Switches it as `word` says, or else to its other state, and tells the player.
void flip_preference(const Character& player, Preference preference, std::string_view word);

}  // namespace mudlark::realm
