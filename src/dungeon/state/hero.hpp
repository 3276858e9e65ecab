#pragma once

#include "dungeon/state/item.hpp"
#include "dungeon/state/origins.hpp"

// The player's character.
namespace mudlark::dungeon {

/// What wears off. Saves keep these by position, so new ones go last.
enum class Condition : std::uint8_t {
  blind,
  confused,
  afraid,
  poisoned,
  paralysed,
  hallucinating,
  slowed,
  winded,
  hasted,
  heroic,
  superheroic,
  blessed,
  invulnerable,
  warded,
  heatproof,
  coldproof,
  seeing_invisible,
  seeing_heat,
  recalled,
  ringed_by_fire,
  ringed_by_frost,
};
inline constexpr auto all_conditions = enumerators<Condition, 21>();

/// What a critical hit leaves, until the hospital sees to it.
enum class Injury : std::uint8_t { concussion, broken_arm, cracked_ribs, torn_knee, black_eye };
inline constexpr auto all_injuries = enumerators<Injury, 5>();

/// The player's character. Whatever can be worked out is, so that nothing goes stale.
struct Hero {
  static constexpr std::size_t pack_slots = 52;

  const ClassInfo& class_info() const { return class_table[character_class]; }
  std::string title() const;
  bool is(Condition condition) const { return conditions[condition] > 0; }
  /// Whether something in use has the trait, as it is meant of things worn.
  bool has(Trait trait) const;
  /// The p1 of all such things, added.
  int amount_of(Trait trait) const;
  bool sustains(Stat which) const;

  // These count equipment, conditions and injuries.
  int stat(Stat which) const;
  int talent(Talent which) const;
  int max_health() const;
  int max_resources() const;
  int armour() const;
  /// Without the weapon's own.
  int plus_to_hit() const;
  int plus_to_damage() const;
  int speed() const;
  /// What its skills depend on.
  Stat skill_stat() const;

  bool has_light() const { return worn[Slot::light] && worn[Slot::light]->p1 > 0; }
  int load() const;
  int max_load() const;

  std::string name;
  std::string nickname;
  bool female = false;
  int quality = 0;
  Class character_class = Class::wrestler;
  int body_weight = 150;

  Stats stats;
  Stats peak_stats;  ///< What restoring goes back to.
  Talents talents;
  int hit_die = 0;
  int experience_factor = 10;  ///< In tenths.

  int level = 1;
  int experience = 0;
  int peak_experience = 0;
  std::vector<int> health_rolls;  ///< For each level ever reached, so that none is rolled twice.
  int extra_health = 0;
  int extra_resources = 0;
  int health = 0;
  int resources = 0;
  // Thousandths of a point.
  int health_part = 0;
  int resources_part = 0;
  int experience_part = 0;

  int food = 5000;
  Money cash = 400;
  EnumArray<Condition, int, all_conditions.size()> conditions;  ///< Turns left.
  Flags<Injury> injuries;
  int diseases = 0;
  bool has_confusing_touch = false;
  bool is_searching = false;

  // By position in the class's block.
  Flags<int> skills;
  Flags<int> practised;
  int extra_skills = 0;

  std::vector<Item> pack;  ///< By falling tval.
  EnumArray<Slot, std::optional<Item>, slot_count> worn;
};

}  // namespace mudlark::dungeon
