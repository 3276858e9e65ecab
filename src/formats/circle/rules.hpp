#pragma once

#include <map>
#include <span>

#include "base/time.hpp"
#include "formats/circle/constants.hpp"

// The rules that an operator may choose, in world.toml or in tbaMUD's etc/config.
namespace mudlark::circle {

/// Whether players may do some wrong to each other. `marked` means at the price of being an outlaw.
enum class Permission : std::uint8_t { never, marked, free };
enum class MapReaders : std::uint8_t { nobody, everyone, staff };

/// A room that the server itself uses, such as the start room. If the world does not name one, the
/// ruleset's is tried.
enum class Landmark : std::uint8_t {
  start,
  newcomer,
  staff,
  frozen,
  idle,
  donation,
  donation_2,
  donation_3
};
inline constexpr Names<8> landmark_names{"start", "newcomer", "staff",      "frozen",
                                         "idle",  "donation", "donation_2", "donation_3"};

/// The values here are CircleMUD's. Hours are game hours.
struct Rules {
  Permission player_killing = Permission::never;
  Permission player_theft = Permission::never;

  bool paid_rent = false;
  int rent_base = 100;  ///< Coins a day, besides what each item costs.
  int rent_max_items = 30;

  int max_experience_gain = 100'000;
  int max_experience_loss = 500'000;
  bool immortal_by_experience = true;

  int mob_corpse_hours = 5;
  int player_corpse_hours = 10;
  /// How long something that a player left outside a house lies there.
  Duration keep_dropped = 2h;
  bool death_rooms_are_dumps = true;

  int idle_void_hours = 8;
  int idle_logout_hours = 48;
  int idle_exempt_level = 0;  ///< The ruleset gives its default.

  int channel_level = 1;
  int holler_moves = 20;
  bool colour_in_speech = false;

  int tunnel_size = 2;
  bool diagonal_exits = true;
  bool show_closed_doors = false;
  bool track_through_doors = true;

  MapReaders map = MapReaders::everyone;
  int map_size = 6;
  int minimap_size = 2;

  bool load_into_inventory = true;
  bool player_triggers = false;
};

/// How one rule is written in each file. Its value is a number, whatever its type.
struct RuleSetting {
  enum class Kind : std::uint8_t { number, boolean, choice, permission };

  std::string_view key;         ///< Under `[rules]` in world.toml.
  std::string_view config_key;  ///< In etc/config.
  void (*set)(Rules&, int);
  int (*get)(const Rules&);
  Kind kind = Kind::number;
  int min = 0;
  int max = 1;
  std::span<const std::string_view> choices;
  bool is_negated_in_config = false;
};
std::span<const RuleSetting> rule_settings();

/// The values that a world's files give, by `RuleSetting::key`.
using RuleChoices = std::map<std::string_view, int>;

void apply_choices(Rules& rules, const RuleChoices& chosen);

}  // namespace mudlark::circle
