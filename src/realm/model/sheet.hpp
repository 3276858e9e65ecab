#pragma once

#include <array>
#include <string>
#include <vector>

#include "realm/model/stored_object.hpp"

// The numbers of a player or a mob, as plain data.
namespace mudlark::realm {

/// A number for each Stat.
struct Stats {
  std::array<int, stat_names.size()> numbers{};

  int& operator[](Stat stat) { return numbers.at(ordinal(stat)); }
  int operator[](Stat stat) const { return numbers.at(ordinal(stat)); }
  bool operator==(const Stats&) const = default;
};

inline constexpr std::array ability_stats{Stat::strength, Stat::dexterity,    Stat::intelligence,
                                          Stat::wisdom,   Stat::constitution, Stat::charisma};

/// One effect of a spell or skill. A spell may have several.
struct Affect {
  static constexpr int for_ever = -1;
  /// Darkover's spell numbers are added to this, since they are not ours.
  static constexpr int first_foreign_spell = 1000;

  /// What a script's `dg_affect` counts as.
  static constexpr int scripted = 298;

  int spell = 0;
  int hours = 0;  ///< It ends at the hour after this reaches 0.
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
