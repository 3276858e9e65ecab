#include "realm/combat/melee.hpp"

#include <algorithm>

#include "realm/actions/abilities.hpp"
#include "realm/model/world.hpp"
#include "realm/ruleset/classes.hpp"

namespace mudlark::realm {

int thac0(const Character& attacker) {
  const auto wits = [&](Stat ability) { return (attacker.stat(ability) - 13) * 2 / 3; };
  const int base = attacker.player
                       ? std::max(rules_of(attacker.character_class()).thac0(attacker.level), 1)
                       : 20;
  return base - strength_of(attacker).to_hit - attacker.stat(Stat::hit_roll) -
         wits(Stat::intelligence) - wits(Stat::wisdom);
}

int armour_class(const Character& defender) {
  const int agility = defender.is_awake() ? 10 * dexterity_of(defender).armour : 0;
  return std::max(defender.stat(Stat::armour) + agility, -100);
}

const Object* weapon_of(const Character& attacker) {
  const Object* wielded = attacker.worn(Slot::wield);
  return wielded && wielded->is(ItemType::weapon) ? wielded : nullptr;
}

std::optional<int> swing(const Character& attacker, const Object* weapon, const Character& victim,
                         Dice& dice) {
  const int roll = dice.between(1, 20);
  const bool lands = roll == 20 || !victim.is_awake() ||
                     (roll != 1 && thac0(attacker) - roll <= armour_class(victim) / 10);
  if (!lands) return std::nullopt;

  Roll hands{1, 3, -1};
  if (attacker.record) hands = {attacker.record->damage.count, attacker.record->damage.sides, 0};
  int damage = std::min(dice.roll(weapon ? weapon->damage() : hands), 100'000) +
               strength_of(attacker).damage + attacker.stat(Stat::damage_roll);
  if (victim.position <= Position::dying) {
    damage *= 3;
  } else if (!victim.is_awake()) {
    damage *= 2;
  }
  return std::max(damage, 1);
}

bool is_invulnerable(const Character& victim) {
  return victim.is_staff() && (victim.prefers(Preference::no_hassle) ||
                               !victim.world->differences().immunity_needs_nohassle);
}

int damage_taken(const Character& victim, int damage) {
  if (is_invulnerable(victim)) return 0;
  if (victim.has(AffectFlag::sanctuary) && damage >= 2) damage /= 2;
  return std::clamp(damage, 0, max_damage);
}

int backstab_multiplier(int level) {
  int multiplier = 2;
  for (const int last_level : {7, 13, 20, 28, 30}) {
    if (level <= last_level) return multiplier;
    ++multiplier;
  }
  return 20;
}

}  // namespace mudlark::realm
