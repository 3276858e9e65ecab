#pragma once

#include <optional>

#include "base/time.hpp"
#include "formats/circle/ruleset/levels.hpp"

// The switches of a ruleset's [play] table.
namespace mudlark::circle {

struct PlayOptions {
  // Commands.
  /// Below this, staff load, purge and attach only in a zone of their own.
  Rank builds_anywhere = Rank::god;
  /// A group is founded and joined by command. Otherwise it is a leader's chosen followers.
  bool groups_are_joined = false;
  /// `@` codes work in a player's title, description and poofs.
  bool players_use_colour = false;
  /// `roomflags` also shows the vnums of mobs, things and triggers.
  bool shows_all_vnums = false;
  /// A thing whose line in a room begins with a full stop is not listed there.
  bool dot_hides_object = false;
  /// Objects of type 6 are furniture, and not fire weapons.
  bool has_furniture = false;

  // Naming and handling things.
  bool abbreviated_keywords = false;
  /// What is dropped goes to the end of a room's list, so `2.sword` is the later arrival.
  bool floors_list_oldest_first = false;
  bool mobs_lift_any_weight = false;
  bool sacrifice_pays = false;
  bool sacrifice_takes_carried = false;
  /// `drink` alone, in a room of water, takes a mouthful of it.
  bool water_rooms_quench = false;

  // Moving about.
  /// Rooms in the air need flight, and those under water need a way to breathe.
  bool air_and_depths_bar_the_way = false;
  bool followers_wander = false;
  Rank enters_god_rooms = Rank::greater_god;
  /// Staff with `nohassle` on walk through closed doors, and reach into closed containers.
  bool nohassle_passes_doors = false;

  // Fights.
  /// Where players may not fight or rob each other, they may still try. `murder` then marks the
  /// attacker and does no harm, and a thief is always caught.
  bool crimes_may_be_tried = false;
  /// The nimbler of the two strikes first, whoever typed `kill`.
  bool initiative_by_dexterity = false;
  /// Staff can be hurt while `nohassle` is off.
  bool immunity_needs_nohassle = false;
  /// From this rank, `kill` ends a life at once, if the slayer cannot be hurt. `hit` never does.
  std::optional<Rank> slays;
  /// Every mob forgets a player who dies, and not only the killer.
  bool death_ends_all_grudges = false;

  /// What an item of armour adds its value to. From `armour` itself, the value is taken away.
  Stat armour_stat = Stat::armour;
  /// The number of the first kind of weapon's blow, in the world's combat messages.
  int first_attack_message = 0;
  /// How often players regain a share of an hour's points. With none, it all comes on the hour.
  std::optional<Duration> regeneration;
  int mortal_ability_limit = 0;

  // Magic.
  bool area_spells_spare_group = false;

  // Coins, and leaving the game.
  /// The precision in which a shop works out its offer, which can decide the last coin.
  bool offers_in_double_precision = false;
  bool shops_identify = false;
  bool rent_by_whole_days = false;
  bool returns_where_quit = false;
  Rank may_idle = Rank::god;

  // Scripts.
  /// Act triggers match an event's cue, if it has one, and not the line that players are shown.
  bool act_triggers_match_cues = false;
  /// Of the text that scripts show, only a room's `%echo%` and `%asound%` set off act triggers.
  bool only_room_echoes_are_acts = false;
};

using PlaySwitch = std::pair<std::string_view, bool PlayOptions::*>;

// clang-format off
inline constexpr auto play_switches = std::to_array<PlaySwitch>({
  {"groups_are_joined", &PlayOptions::groups_are_joined},
  {"players_use_colour", &PlayOptions::players_use_colour},
  {"shows_all_vnums", &PlayOptions::shows_all_vnums},
  {"dot_hides_object", &PlayOptions::dot_hides_object},
  {"has_furniture", &PlayOptions::has_furniture},
  {"abbreviated_keywords", &PlayOptions::abbreviated_keywords},
  {"floors_list_oldest_first", &PlayOptions::floors_list_oldest_first},
  {"mobs_lift_any_weight", &PlayOptions::mobs_lift_any_weight},
  {"sacrifice_pays", &PlayOptions::sacrifice_pays},
  {"sacrifice_takes_carried", &PlayOptions::sacrifice_takes_carried},
  {"water_rooms_quench", &PlayOptions::water_rooms_quench},
  {"air_and_depths_bar_the_way", &PlayOptions::air_and_depths_bar_the_way},
  {"followers_wander", &PlayOptions::followers_wander},
  {"nohassle_passes_doors", &PlayOptions::nohassle_passes_doors},
  {"crimes_may_be_tried", &PlayOptions::crimes_may_be_tried},
  {"initiative_by_dexterity", &PlayOptions::initiative_by_dexterity},
  {"immunity_needs_nohassle", &PlayOptions::immunity_needs_nohassle},
  {"death_ends_all_grudges", &PlayOptions::death_ends_all_grudges},
  {"area_spells_spare_group", &PlayOptions::area_spells_spare_group},
  {"offers_in_double_precision", &PlayOptions::offers_in_double_precision},
  {"shops_identify", &PlayOptions::shops_identify},
  {"rent_by_whole_days", &PlayOptions::rent_by_whole_days},
  {"returns_where_quit", &PlayOptions::returns_where_quit},
  {"act_triggers_match_cues", &PlayOptions::act_triggers_match_cues},
  {"only_room_echoes_are_acts", &PlayOptions::only_room_echoes_are_acts},
});
// clang-format on

}  // namespace mudlark::circle
