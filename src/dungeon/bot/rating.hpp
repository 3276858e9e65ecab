#pragma once

#include "dungeon/bot/observer.hpp"

// The veteran's opinion of how well a hero fights, by which it compares gear and training.
namespace mudlark::dungeon {

/// What decides a fight at close quarters. Each figure is without what the stats add to it.
struct CombatStats {
  CombatStats(const Sheet& sheet, const Gear& gear);

  /// The same hero with another thing, or nothing, in a slot.
  CombatStats with(const std::optional<SeenItem>& worn, const SeenItem& instead) const;
  /// Against what the hero meets just now.
  double damage_a_turn() const;
  /// The logarithm of the damage that the hero can deal before dying, so 0.01 is 1% better.
  double rating() const;

  int level;
  int strength;
  int dexterity;
  int constitution;
  int wisdom;
  int health;
  int melee;
  int save;
  int armour;
  int to_hit;
  int to_damage;
  int speed;

 private:
  void count(const SeenItem& item, int sign);

  bool prays_;
  int foe_level_;
  int max_load_;
  int worn_weight_ = 0;
  Roll weapon_dice_{1, 2};
  int weapon_weight_ = 0;  ///< 0 for bare hands.
  std::array<int, 32> traits_{};
};

struct Upgrade {
  double gain = 0;
  Slot slot = Slot::spare;
};

/// What wearing a thing would add to the rating, in the slot where it adds most.
Upgrade upgrade_from(const CombatStats& stats, const Gear& gear, const SeenItem& item);

}  // namespace mudlark::dungeon
