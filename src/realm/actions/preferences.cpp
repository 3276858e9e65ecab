#include "realm/actions/preferences.hpp"

#include "base/strings.hpp"

namespace mudlark::realm {
namespace {

/// What each does when it is on, in the order of Preference.
constexpr Names<preference_names.size()> meanings{"rooms are not described as you pass",
                                                  "no blank line comes before the prompt",
                                                  "rooms list their exits",
                                                  "you take everything from your kills",
                                                  "you take the coins from your kills",
                                                  "you share those coins with your group",
                                                  "you hear no tells",
                                                  "you hear no shouts",
                                                  "you hear no gossip",
                                                  "you hear no auctions",
                                                  "you hear no congratulations",
                                                  "your own words are not shown to you",
                                                  "players cannot summon you",
                                                  "you are on the quest channel",
                                                  "the prompt shows health",
                                                  "the prompt shows mana",
                                                  "the prompt shows moves",
                                                  "you see everything",
                                                  "mobs leave you alone",
                                                  "rooms show their vnums and flags",
                                                  "you hear no wiznet",
                                                  "you are told of comings, goings and deaths"};

}  // namespace

std::string_view meaning_of(Preference preference) { return meanings.at(ordinal(preference)); }

std::optional<bool> on_or_off(std::string_view word) {
  if (position_of(word, Names<4>{"on", "yes", "normal", "complete"})) return true;
  if (position_of(word, Names<2>{"off", "no"})) return false;
  return std::nullopt;
}

void flip_preference(const Character& player, Preference preference, std::string_view word) {
  const bool on = on_or_off(word).value_or(!player.prefers(preference));
  edit_player(player)->preferences.set(preference, on);
  const std::string_view name = preference_names.at(ordinal(preference));
  on ? player.tell("{} is on: {}.", name, meaning_of(preference)) : player.tell("{} is off.", name);
}

}  // namespace mudlark::realm
