#include "dungeon/bot/rating.hpp"

#include <cmath>

#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

/// What having a trait adds to the rating.
constexpr auto trait_ratings = std::to_array<std::pair<Trait, double>>({
    {Trait::free_action, 0.10},
    {Trait::see_invisible, 0.04},
    {Trait::regeneration, 0.05},
    {Trait::resist_fire, 0.05},
    {Trait::resist_acid, 0.04},
    {Trait::resist_lightning, 0.04},
    {Trait::resist_cold, 0.02},
    {Trait::resist_gas, 0.02},
    {Trait::aggravation, -0.5},
    {Trait::teleportation, -0.5},
    {Trait::blindness, -5},
    {Trait::fear, -5},
    {Trait::cursed, -5},
});

double chance_to_beat(int skill, int armour) {
  const double by_skill = std::clamp(1 - 1.0 * armour / std::max(skill, 1), 0.0, 1.0);
  return by_skill + (1 - by_skill) / 12;
}

}  // namespace

CombatStats::CombatStats(const Sheet& sheet, const Gear& gear)
    : level(sheet.level),
      strength(sheet.strength),
      dexterity(sheet.dexterity),
      constitution(sheet.constitution),
      wisdom(sheet.wisdom),
      health(sheet.max_health - level * bonus::to_health(constitution)),
      melee(sheet.melee),
      save(sheet.save),
      armour(sheet.armour - bonus::to_armour(dexterity)),
      to_hit(sheet.to_hit - bonus::to_hit(strength, dexterity)),
      to_damage(sheet.to_damage - bonus::to_damage(strength)),
      speed(sheet.speed),
      prays_(sheet.book == Tval::prayer_book),
      foe_level_(level + 4),
      max_load_(sheet.max_load) {
  for (const Slot slot : enumerators<Slot, slot_count>()) {
    if (!gear[slot] || slot == Slot::spare) continue;
    worn_weight_ += gear[slot]->weight;
    for (const Trait trait : gear[slot]->traits.members()) ++traits_.at(ordinal(trait));
  }
  const std::optional<SeenItem>& weapon = gear[Slot::weapon];
  if (!weapon) return;
  weapon_weight_ = std::max(weapon->weight, 1);
  if (boss::is_gun(weapon->tval)) return;
  weapon_dice_ = weapon->dice;
  to_hit += weapon->to_hit;
  to_damage += weapon->to_damage;
}

void CombatStats::count(const SeenItem& item, int sign) {
  for (const Trait trait : item.traits.members()) traits_.at(ordinal(trait)) += sign;
  const auto amount = [&](Trait trait) { return item.traits.has(trait) ? sign * item.p1 : 0; };
  strength += amount(Trait::strength);
  dexterity += amount(Trait::dexterity);
  constitution += amount(Trait::constitution);
  wisdom += amount(Trait::wisdom);
  speed += amount(Trait::speed);
  worn_weight_ += sign * item.weight;
  armour += sign * (item.ac + item.to_ac);
  if (boss::is_gun(item.tval)) return;
  to_hit += sign * item.to_hit;
  to_damage += sign * item.to_damage;
}

CombatStats CombatStats::with(const std::optional<SeenItem>& worn, const SeenItem& instead) const {
  CombatStats changed = *this;
  if (worn) changed.count(*worn, -1);
  changed.count(instead, 1);
  if (instead.slot == Slot::weapon) {
    changed.weapon_dice_ = instead.dice;
    changed.weapon_weight_ = std::max(instead.weight, 1);
  }
  return changed;
}

double CombatStats::damage_a_turn() const {
  const int blows = weapon_weight_ == 0 ? 2 : bonus::blows(strength, dexterity, weapon_weight_);
  const int skill = melee + 5 * level + 3 * (to_hit + bonus::to_hit(strength, dexterity));
  const double blow = weapon_dice_.count * (weapon_dice_.sides + 1) / 2.0 +
                      3 * (to_damage + bonus::to_damage(strength));
  return blows * chance_to_beat(skill, 5 + 3 * foe_level_) * std::max(blow, 0.5);
}

double CombatStats::rating() const {
  const int all_armour = std::clamp(armour + bonus::to_armour(dexterity), 0, 250);
  const double exposure =
      chance_to_beat(60 + 4 * foe_level_, all_armour) * (1 - all_armour / 300.0);
  const int all_health = std::max(health + level * bonus::to_health(constitution), 1);
  double total =
      std::log(damage_a_turn() * all_health / exposure) + 0.6 * speed + 0.003 * std::min(save, 120);
  // Prayers are learnt at random, so the best may be missed by one who has no room for them all.
  if (prays_) total += 0.05 * std::min(wisdom, 15);
  // Weight that is worn cannot be carried as supplies.
  total -= std::pow(1.0 * worn_weight_ / max_load_, 3);
  for (const auto& [trait, worth] : trait_ratings)
    total += traits_.at(ordinal(trait)) > 0 ? worth : 0;
  return total;
}

Upgrade upgrade_from(const CombatStats& stats, const Gear& gear, const SeenItem& item) {
  if (!item.slot || !item.is_fully_known || boss::is_gun(item.tval) || item.slot == Slot::light)
    return {};
  if (item.slot == Slot::computer) {
    const std::optional<SeenItem>& computer = gear[Slot::computer];
    // The cheapest crash as well, and any at all is needed to run the disks that save lives.
    const auto worth = [](const SeenItem& one) {
      return (100 - one.disk_loss) / 400.0 - (one.disk_loss > 90 ? 0.1 : 0) - one.weight / 4000.0;
    };
    return {computer ? worth(item) - worth(*computer) : 0.3 + worth(item), Slot::computer};
  }
  const auto in = [&](Slot slot) -> Upgrade {
    if (gear[slot] && gear[slot]->traits.has(Trait::cursed)) return {};
    return {stats.with(gear[slot], item).rating() - stats.rating(), slot};
  };
  if (item.slot != Slot::right_ring || !gear[Slot::right_ring]) return in(*item.slot);
  if (!gear[Slot::left_ring]) return in(Slot::left_ring);
  return std::ranges::max(in(Slot::right_ring), in(Slot::left_ring), {}, &Upgrade::gain);
}

}  // namespace mudlark::dungeon
