#include "dungeon/state/hero.hpp"

#include <fmt/core.h>

#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

constexpr EnumArray<Stat, Trait, 6> stat_traits{{Trait::strength, Trait::intelligence,
                                                 Trait::wisdom, Trait::dexterity,
                                                 Trait::constitution, Trait::charisma}};
constexpr EnumArray<Stat, int, 6> sustaining_p1{{1, 2, 3, 5, 4, 6}};

/// Adds something up over all that is in use, which a spare weapon is not.
template <class Measure>
int total(const Hero& hero, Measure measure) {
  int sum = 0;
  for (const std::optional<Item>& item : hero.worn.all) {
    if (item && &item != &hero.worn[Slot::spare]) sum += measure(*item);
  }
  return sum;
}

bool gives(const Item& item, Trait trait) {
  const bool is_a_brand = trait >= Trait::slay_alien && trait <= Trait::slay_robot;
  return item.has(trait) && !(is_a_brand && item.is_weapon());
}

/// The last two levels each add a quarter.
int with_mastery(int amount, int level) {
  for (int reached = highest_level - 1; reached <= level; ++reached) amount += amount / 4;
  return amount;
}

int heroism(const Hero& hero) {
  return (hero.is(Condition::heroic) ? 1 : 0) + (hero.is(Condition::superheroic) ? 2 : 0);
}

}  // namespace

std::string Hero::title() const {
  return fmt::format("{} {}the {}", name, nickname.empty() ? "" : fmt::format("'{}' ", nickname),
                     class_info().origin.name);
}

bool Hero::has(Trait trait) const {
  return total(*this, [&](const Item& item) { return gives(item, trait); }) > 0;
}

int Hero::amount_of(Trait trait) const {
  return total(*this, [&](const Item& item) { return gives(item, trait) ? item.p1 : 0; });
}

bool Hero::sustains(Stat which) const {
  return total(*this, [&](const Item& item) {
           return item.has(Trait::sustain) && item.p1 == sustaining_p1[which];
         }) > 0;
}

int Hero::stat(Stat which) const {
  const int bruising = which == Stat::charisma && injuries.has(Injury::black_eye) ? 4 : 0;
  return std::clamp(stats[which] + amount_of(stat_traits[which]) - bruising, min_stat, max_stat);
}

int Hero::talent(Talent which) const {
  const int base = talents[which];
  const int wits = injuries.has(Injury::concussion) ? -15 : 0;
  switch (which) {
    case Talent::melee:
    case Talent::gun:
      return base + 12 * heroism(*this) + (is(Condition::blessed) ? 5 : 0);
    case Talent::save:
      return base + level + bonus::of_mind(stat(Stat::wisdom));
    case Talent::stealth:
      return base + 2 * total(*this, [](const Item& item) { return item.has(Trait::stealth); }) -
             (injuries.has(Injury::torn_knee) ? 2 : 0);
    case Talent::device:
      return base + level + bonus::of_mind(stat(Stat::intelligence)) + wits;
    case Talent::perception:
    case Talent::search:
      return base + 10 * amount_of(Trait::searching);
    case Talent::infravision:
      return base + amount_of(Trait::infravision) + (is(Condition::seeing_heat) ? 3 : 0);
    case Talent::disarm:
      return base + level + 2 * bonus::to_disarm(stat(Stat::dexterity)) +
             bonus::of_mind(stat(Stat::intelligence));
  }
  return base;
}

int Hero::max_health() const {
  const int constitution_bonus = bonus::to_health(stat(Stat::constitution));
  int sum = extra_health;
  for (const int roll :
       std::span(health_rolls).first(std::min<std::size_t>(level, health_rolls.size())))
    sum += std::max(roll + constitution_bonus, 1);
  return std::max(with_mastery(sum, level), 1) + 10 * heroism(*this);
}

Stat Hero::skill_stat() const {
  if (class_info().book == Tval::prayer_book) return Stat::wisdom;
  return class_info().book == Tval::trick_manual ? Stat::charisma : Stat::intelligence;
}

int Hero::max_resources() const {
  if (!class_info().book) return 0;
  const int aptitude = bonus::of_mind(stat(skill_stat()));
  return with_mastery(1 + aptitude + level * (aptitude + 2) / 3 + extra_resources, level);
}

int Hero::armour() const {
  return total(*this,
               [](const Item& item) { return item.to_ac + (item.is_cursed() ? 0 : item.ac); }) +
         bonus::to_armour(stat(Stat::dexterity)) + (is(Condition::blessed) ? 2 : 0) +
         std::min(2 * conditions[Condition::invulnerable], 100) -
         (injuries.has(Injury::torn_knee) ? 5 : 0);
}

int Hero::plus_to_hit() const {
  // A computer's penalty is for hitting people with it, which nobody here does.
  return total(*this,
               [](const Item& item) {
                 return item.is_weapon() || item.tval == Tval::computer ? 0 : item.to_hit;
               }) +
         bonus::to_hit(stat(Stat::strength), stat(Stat::dexterity)) -
         (injuries.has(Injury::broken_arm) ? 5 : 0);
}

int Hero::plus_to_damage() const {
  return total(*this, [](const Item& item) { return item.is_weapon() ? 0 : item.to_damage; }) +
         bonus::to_damage(stat(Stat::strength));
}

int Hero::speed() const {
  return std::clamp(amount_of(Trait::speed), -5, 10) + (is(Condition::hasted) ? 1 : 0) -
         (is(Condition::slowed) ? 1 : 0) - (is_searching ? 1 : 0);
}

int Hero::load() const {
  int sum = 0;
  for (const Item& item : pack) sum += item.weight * item.number;
  for (const std::optional<Item>& item : worn.all) sum += item ? item->weight : 0;
  return sum;
}

int Hero::max_load() const { return std::min(3000, 60 * stat(Stat::strength) + body_weight); }

}  // namespace mudlark::dungeon
