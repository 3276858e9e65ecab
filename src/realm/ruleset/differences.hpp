#pragma once

#include <span>
#include <string_view>

#include "realm/ruleset/terms.hpp"

// Each way in which tbaMUD plays differently from CircleMUD. No rule asks which dialect it is in:
// it reads one of these, or one of the `Rules` that an operator may set.
namespace mudlark::realm {

/// The least level for a command, in place of that in its own row.
struct CommandLevel {
  std::string_view name;
  int level;
};

struct Differences {
  /// Which behaviours its stock vnums have, unless world.toml says.
  std::string_view preset;

  // Commands.
  std::string_view command_order;  ///< See command_orders.hpp.
  std::span<const CommandLevel> command_levels;
  /// Below this, staff load, purge and attach only in a zone of their own.
  int level_to_build_anywhere = 0;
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
  int god_room_level = 0;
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
  /// From this level, `kill` ends a life at once, if the slayer cannot be hurt. `hit` never does.
  int slaying_level = 0;
  /// Every mob forgets a player who dies, and not only the killer.
  bool death_ends_all_grudges = false;

  // Magic.
  /// The skills and spells that no mortal learns, by number.
  std::span<const int> untaught_skills;
  /// With an object to use up, `clone` never fails. With none, it fails half the time.
  Vnum clone_ingredient = no_vnum;
  bool area_spells_spare_group = false;
  bool staff_resist_blindness = false;

  // Coins, and leaving the game.
  /// The precision in which a shop works out its offer, which can decide the last coin.
  bool offers_in_double_precision = false;
  bool shops_identify = false;
  bool rent_by_whole_days = false;
  bool returns_where_quit = false;

  // Scripts.
  /// Act triggers match an event's cue, if it has one, and not the line that players are shown.
  bool act_triggers_match_cues = false;
  /// Of the text that scripts show, only a room's `%echo%` and `%asound%` set off act triggers.
  bool only_room_echoes_are_acts = false;
};

const Differences& differences_of(Dialect dialect);

}  // namespace mudlark::realm
