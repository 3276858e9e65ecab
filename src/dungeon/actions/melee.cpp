#include "dungeon/actions/melee.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int berserk_recovery = 100;

/// What the hero hits with: fists, a weapon, or a gun as a club.
Item in_hand(const Hero& hero) {
  const std::optional<Item>& weapon = hero.worn[Slot::weapon];
  if (!weapon) return {{.dice = {1, 2}}};
  if (boss::is_gun(weapon->tval))
    return {{.weight = weapon->weight, .dice = {1, std::max(weapon->weight / 10, 1)}}};
  return *weapon;
}

void land_blow(Run& run, const Item& weapon, Monster& monster) {
  Hero& hero = run.hero;
  run.say("You hit {}.", the(monster));
  const int critical_weight = weapon.weight * (hero.character_class == Class::ninja ? 8 : 1);
  const int damage = with_critical(run, with_slaying(weapon, monster, run.dice.roll(weapon.dice)),
                                   critical_weight, 0);
  if (damage_monster(
          run, monster,
          damage + run.constants().damage_per_plus * (hero.plus_to_damage() + weapon.to_damage)))
    return;
  if (std::exchange(hero.has_confusing_touch, false)) confuse(run, monster);
}

}  // namespace

int blows_of(const Hero& hero) {
  const std::optional<Item>& weapon = hero.worn[Slot::weapon];
  return weapon
             ? bonus::blows(hero.stat(Stat::strength), hero.stat(Stat::dexterity), weapon->weight)
             : 2;
}

double expected_melee_damage(const Run& run, const Species& target) {
  const Hero& hero = run.hero;
  const Item weapon = in_hand(hero);
  const double each = mean_of(weapon.dice) +
                      run.constants().damage_per_plus * (hero.plus_to_damage() + weapon.to_damage);
  return blows_of(hero) * std::max(each, 0.0) *
         hit_chance(run, hero.talent(Talent::melee), hero.level, hero.plus_to_hit() + weapon.to_hit,
                    target.ac);
}

void melee_attack(Run& run, Monster& monster) {
  const Hero& hero = run.hero;
  if (hero.is(Condition::afraid)) return run.say_bad("You dare not go near {}.", the(monster));
  const Item weapon = in_hand(hero);
  const bool is_awake = std::exchange(monster.sleep, 0) == 0;
  for (int blow = blows_of(hero); blow > 0 && monster.is_alive(); --blow) {
    if (!attack_hits(run, hero.talent(Talent::melee), hero.level,
                     hero.plus_to_hit() + weapon.to_hit, monster.ac)) {
      run.say("You miss {}.", the(monster));
    } else if (is_awake && run.dice.one_in(std::max(52 - monster.species->intelligence, 2))) {
      run.say("{} ducks.", the(monster));
    } else {
      land_blow(run, weapon, monster);
    }
  }
}

bool go_berserk(Run& run) {
  if (run.hero.is(Condition::winded)) {
    run.say("You are still getting your breath back.");
    return false;
  }
  run.say_good("You tear off a sleeve and go berserk.");
  cure(run, Condition::afraid);
  for (int round = (run.hero.level + 2) / 3; round > 0; --round) {
    for (const Direction& way : compass) {
      Monster* monster = run.level.monster_at(run.at + way.step);
      if (monster && monster->is_hostile()) melee_attack(run, *monster);
    }
  }
  return add_condition(run, Condition::winded, berserk_recovery);
}

}  // namespace mudlark::dungeon
