#include "arena/rules/blows.hpp"

#include <algorithm>

namespace mudlark::arena {
namespace {

constexpr int stance_advantage = 6;
constexpr int move_advantage = 8;
constexpr int base_interval = 26;
constexpr int even_roll = 7;  ///< The roll that gives neither side any margin.
/// So that skill tilts a fight, and never locks it.
constexpr int margin_per_pip = 3;
constexpr int solid_margin = 12;
constexpr int critical_percent = 175;
constexpr int weight_per_wind = 6;

const StanceRules& rules_of(const Fighter& fighter) { return stances.at(ordinal(fighter.stance)); }

int penalty(const Fighter& fighter) { return 2 * fighter.pain() + 3 * fighter.fatigue(); }

int margin_of(const Fighter& attacker, const Fighter& victim, BlowRolls rolls) {
  const bool outplays =
      attacker.stance != victim.stance && rules_of(victim).beaten_by == attacker.stance;
  const int attack = attacker.build.attack() + attacker.build.wits() / 2 +
                     attacker.equipment.total(&Gear::attack) + rules_of(attacker).attack -
                     penalty(attacker) + (outplays ? stance_advantage : 0);
  const int defence = victim.build.defence() + victim.equipment.total(&Gear::defence) +
                      rules_of(victim).defence - penalty(victim) -
                      encumbrance(victim.build, victim.equipment);
  return margin_per_pip * (rolls.attack - even_roll) + rolls.luck + attack - defence;
}

/// A percentage of the attacker's damage, before armour.
int force_of(const Fighter& attacker, BlowRolls rolls, int percent) {
  return (attacker.build.damage() + attacker.equipment.damage()) *
         rules_of(attacker).damage_percent * rolls.force_percent * percent / (100 * 100 * 100);
}

int after_armour(const Fighter& attacker, const Fighter& victim, int force) {
  const int soak = std::max(victim.equipment.soak() - attacker.equipment.weapon->soak, 0);
  return std::max(force - soak, 1);
}

}  // namespace

int blow_interval(const Fighter& fighter) {
  return base_interval + 2 * fighter.build.speed() + fighter.equipment.total(&Gear::delay) +
         rules_of(fighter).delay +
         2 * (encumbrance(fighter.build, fighter.equipment) + fighter.fatigue());
}

int blow_wind(const Fighter& fighter) {
  return rules_of(fighter).wind + fighter.equipment.total(&Gear::weight) / weight_per_wind;
}

Hit ordinary_hit(const Fighter& attacker, const Fighter& victim, BlowRolls rolls) {
  if (rolls.attack >= rules_of(attacker).critical_from)
    return {Blow::Kind::critical, force_of(attacker, rolls, critical_percent)};
  const int margin = margin_of(attacker, victim, rolls);
  if (rolls.attack == 1 || margin <= 0) return {};
  const bool is_solid = margin > solid_margin;
  return {is_solid ? Blow::Kind::solid : Blow::Kind::light,
          after_armour(attacker, victim, force_of(attacker, rolls, is_solid ? 100 : 50))};
}

Hit move_hit(const Fighter& attacker, const Fighter& victim, Move move, BlowRolls rolls) {
  if (margin_of(attacker, victim, rolls) + move_advantage <= 0) return {};
  const MoveRules& rules = moves.at(ordinal(move));
  const int force = force_of(attacker, rolls, rules.damage_percent);
  return {Blow::Kind::solid, rules.ignores_armour ? force : after_armour(attacker, victim, force)};
}

Hit counter_hit(const Fighter& attacker, const Fighter& victim, BlowRolls rolls) {
  const int force = force_of(attacker, rolls, attacker.equipment.weapon->counter.damage_percent);
  return {Blow::Kind::solid, after_armour(attacker, victim, force)};
}

}  // namespace mudlark::arena
