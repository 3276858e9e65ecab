#include "realm/actions/preferences.hpp"

#include "base/strings.hpp"
#include "realm/actions/act.hpp"
#include "session/hub.hpp"

namespace mudlark::realm {
namespace {

/// What each does when it is on, in the order of Preference.
constexpr Names<preference_names.size()> meanings{
    "rooms are not described as you pass",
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
    "the prompt shows only what is below a quarter",
    "you join your group's fights",
    "you pick the door that needs it, of several alike",
    "you unlock what you open, if you have the key",
    "rooms are described beside a small map",
    "you sacrifice the corpses of your kills",
    "others see that you are away",
    "you see everything",
    "mobs leave you alone",
    "rooms show their vnums and flags",
    "you hear no wiznet",
    "you are told of comings, goings and deaths",
    "'where' says who or what holds each thing",
    "you are told when a zone resets"};

}  // namespace

std::string_view meaning_of(Preference preference) { return meanings.at(ordinal(preference)); }

Rank min_rank_for(Preference preference) {
  if (preference == Preference::zone_resets) return Rank::implementor;
  return preference >= Preference::holy_light ? Rank::immortal : Rank::mortal;
}

std::optional<bool> on_or_off(std::string_view word) {
  // The old servers had degrees of colour and of syslog.
  if (position_of(word, Names<6>{"on", "yes", "brief", "sparse", "normal", "complete"}))
    return true;
  if (position_of(word, Names<2>{"off", "no"})) return false;
  return std::nullopt;
}

void choose_display(const Character& player, const Display& display) {
  edit_player(player)->display = display;
  if (Session* session = player.session()) {
    session->hub().undo.remember(session->client().chosen);
    session->client().chosen = display;
  }
}

std::optional<int> parse_extent(std::string_view typed, int min) {
  if (iequals(typed, "off")) return 0;
  const auto number = parse_int(typed);
  return number >= min && number <= 1000 ? number : std::nullopt;
}

std::string setting_in_words(std::optional<bool> setting) {
  if (!setting) return "auto";
  return *setting ? "on" : "off";
}

std::string setting_in_words(std::optional<int> setting) {
  if (!setting) return "auto";
  return *setting == 0 ? "off" : std::to_string(*setting);
}

void flip_preference(const Character& player, Preference preference, std::string_view word) {
  if (!word.empty() && !on_or_off(word)) return player.tell("A switch is either 'on' or 'off'.");
  const bool was_on = player.prefers(preference);
  const bool on = on_or_off(word).value_or(!was_on);
  edit_player(player)->preferences.set(preference, on);
  if (preference == Preference::afk && on != was_on)
    Act(player).only_if_seen().to_room(on ? "$n's attention wanders off."
                                          : "$n is paying attention again.");
  const std::string_view name = preference_names.at(ordinal(preference));
  on ? player.tell("{} is on: {}.", name, meaning_of(preference)) : player.tell("{} is off.", name);
}

}  // namespace mudlark::realm
