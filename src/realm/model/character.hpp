#pragma once

#include <memory>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/edit.hpp"
#include "base/entity_list.hpp"
#include "realm/model/player.hpp"
#include "realm/model/script.hpp"
#include "session/text.hpp"

namespace mudlark {
class Session;
}

// A player or a mob in the world.
namespace mudlark::realm {

/// Those who share experience and a channel. Each member points to the same one, so a change
/// replaces it for them all.
struct Group {
  std::vector<Id<const Character>> members;  ///< The first that still exists is the leader.
  bool is_open = true;                       ///< Anyone may join.
  bool is_anonymous = false;                 ///< `group list` does not say whose it is.
};

/// All that `edit` can change of a character. What is not in its sheet or its points is not stored.
struct CharacterState : CharacterSheet, Points {
  const MobRecord* record = nullptr;  ///< Null for a player.
  Id<Session> link;
  Vnum loaded_as = no_vnum;  ///< What a mob counts as, whatever form a script has given it.
  std::int64_t serial = 0;   ///< What scripts know it by, once one has asked.

  Position position = Position::standing;
  Flags<MobFlag> flags;
  Flags<AffectFlag> innate;

  Id<const Character> opponent;
  Id<const Character> leader;
  EntityList<const Character> followers;
  std::shared_ptr<const Group> group;
  Id<const Object> furniture;
  Id<const Character> mount;  ///< A follower in the same room.
  bool is_mount = false;
  bool uses_both_hands = false;  ///< A mob whose held weapon attacks too.

  bool is_pet = false;    ///< Bought in a shop: it carries nothing.
  bool is_dying = false;  ///< Its death trigger is running.
  int deaths = 0;  ///< Since entering the game, so that a rule can tell if a listener killed them.
  Instant lagged_until;
  std::vector<std::int64_t> attackers;  ///< The numbers of players whom it remembers.
};

/// What a character's own numbers, its equipment and its affects come to.
struct Totals {
  Stats stats;
  int percentile = 0;
  Flags<AffectFlag> flags;
};

/// Rules see it as const. They change its state through `edit`, and only World moves it.
struct Character : CharacterState {
  Id<const Character> id;
  World* world = nullptr;
  std::uint64_t birth_order = 0;  ///< Higher for one that came into the world later.
  std::unique_ptr<const Player> player;
  std::unique_ptr<const Script> script;  ///< Few have one. A player's holds no variables.

  const Room* room = nullptr;
  EntityList<const Object> inventory;
  std::vector<const Object*> equipment;  ///< In order of slot. Most mobs wear little or nothing.
  Totals totals;
  std::uint64_t change_stamp = 0;

  const std::string& name() const { return record && own_name.empty() ? record->name : own_name; }
  bool is_mob() const { return !player; }
  const Ruleset& ruleset() const;
  /// Mobs have none, whatever their level.
  Rank rank() const { return player ? player->rank : Rank::mortal; }
  bool is_staff() const { return rank() != Rank::mortal; }
  /// Its level, for what goes by level and may be kept for staff. That of a mob is 0.
  int clearance() const;
  /// That of its account.
  const Standing& standing() const { return *(player ? player->standing : Standing::nobodys()); }
  /// Its rank, or that whose commands its account's role allows, if that is higher.
  Rank command_rank() const;
  /// The same for its clearance.
  int command_level() const;
  bool prefers(Preference preference) const { return player && player->prefers(preference); }
  bool has(PlayerFlag flag) const { return player && player->flags.has(flag); }
  bool is_outlaw() const { return has(PlayerFlag::killer) || has(PlayerFlag::thief); }
  /// For a mob, and for a player whose own has left the ruleset, it is the default class.
  const CharacterClass& character_class() const;
  /// Null for a mob, and for a player whose own has left. One who never chose has the first.
  const Race* race() const;
  /// "troll artisan".
  std::string race_and_class() const;
  /// The most that any of its abilities can come to.
  int ability_limit(Stat ability) const;
  bool is_good() const { return alignment >= 350; }
  bool is_evil() const { return alignment <= -350; }
  bool is_awake() const { return position > Position::sleeping; }
  /// The one whose charm it is under, if any.
  const Character* master() const { return has(AffectFlag::charm) ? leader.get() : nullptr; }
  /// The player whose pet, charmed follower or mount it is, if any.
  const Character* owner() const;

  /// What it is riding, if anything.
  const Character* riding() const;
  /// Who is riding it, if anyone.
  const Character* rider() const;

  /// The furniture that it is sitting, resting or sleeping on, if any.
  const Object* seat() const;

  /// With equipment and affects.
  int stat(Stat which) const { return totals.stats[which]; }
  int percentile() const { return totals.percentile; }
  bool has(AffectFlag flag) const { return totals.flags.has(flag); }
  Flags<AffectFlag> affect_flags() const { return totals.flags; }
  bool is_under(std::string_view spell) const;
  /// Works out the totals. The gate does so after each change.
  void recalculate();

  const Object* worn(Slot slot) const;
  /// What is worn, in order of slot, and then what is carried.
  std::vector<const Object*> belongings() const;
  int carried_weight() const;
  bool has_light() const;

  Session* session() const;
  void send(const Text& text) const;
  /// Shows text that may be long.
  void page(const Text& text) const;
  /// Shows one line, with its first letter raised.
  template <class... Args>
  void tell(fmt::format_string<Args...> format, Args&&... args) const {
    tell_formatted(style::plain, format, fmt::make_format_args(args...));
  }
  template <class... Args>
  void tell(Style style, fmt::format_string<Args...> format, Args&&... args) const {
    tell_formatted(style, format, fmt::make_format_args(args...));
  }

 private:
  void tell_formatted(Style style, fmt::string_view format, fmt::format_args args) const;
  void show_snooper(const Text& text) const;
};

/// The gate: each notes the old value, for storing and for undoing.
Edit<CharacterState> edit(const Character& character);
/// The character must be a player.
Edit<Player> edit_player(const Character& character);

/// Brings a player's level into line with their rank, after a demotion or a change of ruleset.
void fit_level_to_rank(const Character& player);

/// Staff have power over their own account, accounts of a lower rank, and mobs. A pet ranks with
/// its owner.
inline bool has_power_over(const Character& actor, const Character& other) {
  const Standing& own = actor.standing();
  const Standing& theirs = (other.owner() ? *other.owner() : other).standing();
  return theirs.account == own.account || theirs.authority.rank < own.authority.rank;
}

}  // namespace mudlark::realm
