#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/pool.hpp"
#include "base/time.hpp"
#include "realm/model/sheet.hpp"
#include "realm/model/variables.hpp"
#include "session/client.hpp"
#include "session/standing.hpp"

// What a character has only if a person plays it.
namespace mudlark::realm {

// Preferences and flags are stored by name, so the names must not change.
// clang-format off
enum class Preference : std::uint8_t {
  brief, compact, auto_exits, auto_loot, auto_gold, auto_split, no_tell, no_shout, no_gossip,
  no_auction, no_grats, no_repeat, no_summon, questing, show_health, show_mana, show_moves,
  auto_prompt, auto_assist, auto_door, auto_key, auto_map, auto_sacrifice, afk,
  holy_light, no_hassle, room_flags, no_wiznet, syslog, verbose, zone_resets };
inline constexpr Names<31> preference_names{
  "brief", "compact", "autoexit", "autoloot", "autogold", "autosplit", "notell", "noshout",
  "nogossip", "noauction", "nograts", "norepeat", "nosummon", "quest", "showhealth", "showmana",
  "showmoves", "autoprompt", "autoassist", "autodoor", "autokey", "automap", "autosac", "afk",
  "holylight", "nohassle", "roomflags", "nowiz", "syslog", "verbose", "zoneresets"};
// clang-format on

/// What the law or the staff have decided of a player. `frozen` and `muted` come only from imports
/// and from format 1, and pass to the account at the next start.
// clang-format off
enum class PlayerFlag : std::uint8_t {
  killer, thief, frozen, muted, no_title, starts_invisible, no_delete, no_wizlist, site_ok,
  never_hungry, never_thirsty, never_drunk };
inline constexpr Names<12> player_flag_names{
  "killer", "thief", "frozen", "muted", "notitle", "invstart", "nodelete", "nowizlist", "siteok",
  "nohunger", "nothirst", "nodrunk"};
// clang-format on

/// Fullness, thirst and drunkenness run from 0 to this. Thirst, like fullness, is good when high.
constexpr int max_condition = 24;

/// As a builder's zone, this number grants them all, as it does in tbaMUD's files.
constexpr Vnum every_zone = 666;

/// The quest that a player is on.
struct ActiveQuest {
  static constexpr int no_limit = -1;

  Vnum quest = no_vnum;
  int remaining = 1;     ///< How many more times its task must be done.
  int hours = no_limit;  ///< Game hours left.

  bool operator==(const ActiveQuest&) const = default;
};

/// What a player is writing in the editor, and what is to be done with it.
struct Draft {
  enum class Kind : std::uint8_t { description, note, letter, post, report };
  static constexpr Names<5> kind_names{"description", "note", "letter", "post", "report"};

  Kind kind = Kind::description;
  std::string text;
  Vnum object = no_vnum;  ///< The paper, or the board.
  std::string subject;
  std::string addressee;  ///< For a report, its kind: "bug".
  std::int64_t addressee_number = 0;

  bool operator==(const Draft&) const = default;
};

/// What a player had on entering a closed zone, and so may take out of it.
struct ClosedZoneVisit {
  Vnum room = no_vnum;  ///< The last that they were in.
  Coins wealth = 0;
  std::vector<Vnum> brought;

  bool operator==(const ClosedZoneVisit&) const = default;
};

/// A change to any of this is stored before anyone is told of it.
struct PlayerSheet {
  /// Never reused, unlike a name. Mail and houses go by it.
  std::int64_t number = 0;
  std::string account;
  // These two are ids, which may have left the ruleset.
  std::string character_class;
  std::string race;
  /// Not worked out from the level, so that no change of ruleset makes or unmakes staff.
  Rank rank = Rank::mortal;
  bool is_demoted = false;  ///< While they were away. Their level has yet to follow.
  int remorts = 0;
  // These two, and the poofs, are as they were typed. See `with_player_colour`.
  std::string title;
  std::string description;
  Instant born;
  std::string last_address;
  Vnum load_room = no_vnum;       ///< Where staff have said that they are always to come in.
  std::int64_t trail_length = 0;  ///< How many entries their trail has ever had.

  Coins bank = 0;
  Coins rent_per_day = 0;  ///< Owed since `last_seen`.
  int practices = 0;
  BySkill skills;  ///< Percentages.

  Flags<Preference> preferences{Preference::auto_exits, Preference::auto_gold,
                                Preference::no_summon,  Preference::show_health,
                                Preference::show_mana,  Preference::show_moves};
  Flags<PlayerFlag> flags;
  Display display;
  int wimpy = 0;
  std::map<std::string, std::string, std::less<>> aliases;
  std::set<std::string, std::less<>> ignored;  ///< From format 1. It too passes to the account.
  std::optional<Draft> draft;

  Variables variables;         ///< What scripts have noted about them.
  std::vector<Vnum> triggers;  ///< Those attached to them, where the world allows that.
  int quest_points = 0;
  std::set<Vnum> quests_done;
  std::optional<ActiveQuest> quest;

  int invisibility = 0;  ///< Staff below this level cannot see them, nor can mortals.
  std::string poof_in;
  std::string poof_out;
  Vnum olc_zone = no_vnum;  ///< The zone that a builder may work in, or `every_zone`.
  std::optional<ClosedZoneVisit> closed_zone_visit;

  /// Items whose records are no longer in the world. They return if the records do.
  std::vector<StoredObject> orphans;
  std::vector<Vnum> orphans_reported;     ///< Those that they have been told of, in order.
  std::vector<std::string> rules_missed;  ///< What they have been told has left the ruleset.
  /// Pets that have yet to be put in the world, or whose records are not in it.
  std::vector<StoredPet> absent_pets;

  bool operator==(const PlayerSheet&) const = default;
};

/// These change as time passes, so they may be stored a moment later.
struct PlayerCondition {
  /// Where they are when not in the game, or not really in it because they are idle.
  Vnum away_from = no_vnum;
  Duration played{};  ///< Up to `last_seen`.
  Instant last_seen;  ///< While they are in the game, it is when they came in.
  int fullness = max_condition;
  int thirst = max_condition;
  int drunkenness = 0;

  bool operator==(const PlayerCondition&) const = default;
};

/// How a player stands with their stored record. Only persistence/ uses it.
struct SaveStatus {
  bool is_urgent = false;
  bool is_waiting = false;
  std::uint64_t batch = 0;  ///< The ledger's batch that holds the last change that was told.
};

/// What is not in its sheet or its condition is not stored.
struct Player : PlayerSheet, PlayerCondition {
  int idle_hours = 0;
  bool whirling = false;
  bool unpacked = false;  ///< A container of theirs is one no more, and they have not been told.
  SharedStanding standing = Standing::nobodys();  ///< Their account's.
  Id<const Character> snooper;
  Id<const Character> switched_into;

  mutable SaveStatus save_status;
  std::uint64_t change_stamp = 0;

  bool prefers(Preference preference) const { return preferences.has(preference); }
  int skill(std::string_view which) const {
    const auto found = skills.find(which);
    return found == skills.end() ? 0 : found->second;
  }
};

}  // namespace mudlark::realm
