#include <fmt/core.h>

#include "base/strings.hpp"
#include "formats/editing/field_kit.hpp"

// The fields of world.toml, at the keys that tbaMUD's `cedit` has for them.
namespace mudlark::editing::kit {
namespace {

struct MenuPlace {
  std::string_view setting;
  std::string_view page;
  std::string_view key;
};

// clang-format off
constexpr auto cedit_places = std::to_array<MenuPlace>({
  {"player_killing", "play", "A"}, {"player_theft", "play", "B"}, {"channel_level", "play", "C"},
  {"holler_moves", "play", "D"}, {"tunnel_size", "play", "E"}, {"max_experience_gain", "play", "F"},
  {"max_experience_loss", "play", "G"}, {"mob_corpse_hours", "play", "H"},
  {"player_corpse_hours", "play", "I"}, {"idle_void_hours", "play", "J"},
  {"idle_logout_hours", "play", "K"}, {"idle_exempt_level", "play", "L"},
  {"death_rooms_are_dumps", "play", "M"}, {"load_into_inventory", "play", "N"},
  {"track_through_doors", "play", "O"}, {"show_closed_doors", "play", "P"},
  {"diagonal_exits", "play", "R"}, {"immortal_by_experience", "play", "S"}, {"map", "play", "5"},
  {"map_size", "play", "6"}, {"minimap_size", "play", "7"}, {"player_triggers", "play", "8"},
  {"rent", "rent", "A"}, {"rent_max_items", "rent", "B"}, {"rent_base", "rent", "C"},
  {"colour_in_speech", "operation", "S"},
  {"start", "rooms", "A"}, {"staff", "rooms", "B"}, {"frozen", "rooms", "C"}, {"newcomer", "rooms", "D"},
  {"idle", "rooms", "E"}, {"donation", "rooms", "1"}, {"donation_2", "rooms", "2"}, {"donation_3", "rooms", "3"}});
// clang-format on

/// TOML has words where the menus have numbers. `true` is the last of them, and `false` the first.
Codec toml_codec(const std::vector<std::string>& words) {
  const auto read = [words](std::string_view raw) {
    const auto is_it = [&](const std::string& word) {
      return word == raw || word.substr(1, word.size() - 2) == raw.substr(1, raw.size() - 2);
    };
    const auto found = std::ranges::find_if(words, is_it);
    if (found != words.end()) return std::to_string(found - words.begin());
    return std::to_string(raw == "true" ? std::ssize(words) - 1 : 0);
  };
  return {read, [words](std::string_view, std::string_view value) {
            return words.at(static_cast<std::size_t>(parse_int(value).value_or(0)));
          }};
}

Described rule_field(const RuleSetting& rule, Title title, int in_force) {
  const std::string place = fmt::format("rules.{}", rule.key);
  if (rule.kind == RuleSetting::Kind::number)
    return number(title, rule.min, rule.max).in(place).usually(std::to_string(in_force));
  if (rule.kind == RuleSetting::Kind::boolean)
    return yes_no(title)
        .in(place, toml_codec({"false", "true"}))
        .usually(in_force != 0 ? "yes" : "no");
  std::vector<std::string> quoted;
  quoted.reserve(rule.choices.size());
  for (const std::string_view one : rule.choices) quoted.push_back(fmt::format("\"{}\"", one));
  return choice(title, numbered(rule.choices))
      .in(place, toml_codec(quoted))
      .usually(rule.choices[static_cast<std::size_t>(in_force)]);
}

}  // namespace

std::vector<Field> settings_fields(const RecordText& settings) {
  const WorldSettings& now = settings.form().world->settings;
  std::vector<Field> fields;
  for (const auto& [name, page, key] : cedit_places) {
    std::string label = capitalised(name);
    std::ranges::replace(label, '_', ' ');
    const Title title{name, key, label};
    if (const auto landmark = position_of(name, landmark_names)) {
      const Vnum room =
          now.landmarks.at(*landmark).value_or(settings.rules().landmarks.at(*landmark));
      fields.push_back(vnum(title, RecordType::room)
                           .in(fmt::format("rooms.{}", name))
                           .usually(std::to_string(room))
                           .on(page));
    } else {
      const RuleSetting& rule = *std::ranges::find(rule_settings(), name, &RuleSetting::key);
      fields.push_back(rule_field(rule, title, rule.get(now.rules)).on(page));
    }
  }
  return fields;
}

}  // namespace mudlark::editing::kit
