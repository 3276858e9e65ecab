#pragma once

#include <optional>
#include <string_view>

#include "realm/model/character.hpp"

// A player's switches.
namespace mudlark::realm {

/// What it does when it is on.
std::string_view meaning_of(Preference preference);
Rank min_rank_for(Preference preference);
std::optional<bool> on_or_off(std::string_view word);
/// Stores the settings, and has the player's session follow them.
void choose_display(const Character& player, const Display& display);
/// The most health at which a player may choose to flee.
inline int max_wimpy(const Character& player) { return player.stat(Stat::health) / 2; }
/// A width or a page length that is at least `min`, or 0 for "off".
std::optional<int> parse_extent(std::string_view typed, int min);
constexpr int min_columns = 20;
constexpr int min_rows = 5;
/// "auto", "off", "on" or a number.
std::string setting_in_words(std::optional<bool> setting);
std::string setting_in_words(std::optional<int> setting);
/// Switches it as `word` says, or else to its other state, and tells the player.
void flip_preference(const Character& player, Preference preference, std::string_view word);

}  // namespace mudlark::realm
