#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "realm/model/stored_object.hpp"

// The numbers of a player or a mob, as plain data.
namespace mudlark::realm {

/// A number for each Stat.
struct Stats {
  std::array<int, stat_names.size()> numbers{};
  std::vector<Apply> own;  ///< Those that a ruleset adds, in order.

  int& operator[](Stat stat) {
    if (!is_own_term(stat)) return numbers.at(ordinal(stat));
    const auto at = std::ranges::lower_bound(own, stat, {}, &Apply::stat);
    return (at != own.end() && at->stat == stat ? at : own.insert(at, {stat}))->amount;
  }
  int operator[](Stat stat) const {
    if (!is_own_term(stat)) return numbers.at(ordinal(stat));
    const auto at = std::ranges::find(own, stat, &Apply::stat);
    return at == own.end() ? 0 : at->amount;
  }
  bool operator==(const Stats&) const = default;
};

/// One effect of a spell or skill. A spell may have several.
struct Affect {
  static constexpr int for_ever = -1;
  /// Before the number of one of Darkover's spells, which no ruleset has.
  static constexpr std::string_view darkover = "darkover:";
  /// What a script's `dg_affect` counts as.
  static constexpr std::string_view scripted = "dg:affect";

  std::string spell;  ///< Its id. Empty for what no spell gave.
  int hours = 0;      ///< It ends at the hour after this reaches 0.
  Apply apply;
  Flags<AffectFlag> flags;

  bool operator==(const Affect&) const = default;
};

/// A change to any of this is stored before anyone is told of it.
struct CharacterSheet {
  std::string own_name;  ///< A player's, or one given to a pet or a clone.
  Sex sex = Sex::neutral;
  int level = 0;
  int alignment = 0;
  Coins gold = 0;
  std::int64_t experience = 0;
  /// Without equipment or affects. Health, mana and moves here are the maxima.
  Stats base;
  int base_percentile = 0;
  std::vector<Affect> affects;

  bool operator==(const CharacterSheet&) const = default;
};

/// These change with every step and blow, so they may be stored a moment later.
struct Points {
  int health = 0;
  int mana = 0;
  int moves = 0;

  bool operator==(const Points&) const = default;
};

/// A pet, a charmed follower or a mount, while its owner is out of the world.
struct StoredPet {
  Vnum vnum = no_vnum;
  CharacterSheet sheet;
  Points points;
  std::optional<Vnum> room;  ///< If it is not with its owner.
  Flags<MobFlag> flags;
  Flags<AffectFlag> innate;
  bool is_pet = false;
  bool is_mount = false;
  bool is_ridden = false;
  std::vector<StoredObject> objects;

  bool operator==(const StoredPet&) const = default;
};

}  // namespace mudlark::realm
