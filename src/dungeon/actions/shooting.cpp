#include "dungeon/actions/shooting.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/combat/projectiles.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/map/sight.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int low_ammunition = 5;

void shoot(Run& run, const Item& gun, const Item& rounds, Monster& target) {
  run.say("You {} {}.", rounds.number > 1 ? "riddle" : "shoot", the(target));
  const int each = std::clamp(
      run.dice.roll(gun.dice) + run.constants().damage_per_plus * rounds.to_damage, 0, 10'000);
  damage_monster(run, target,
                 with_critical(run, with_slaying(rounds, target, each * rounds.number),
                               100 + 50 * rounds.to_hit, 0));
}

void fire_laser(Run& run, const Item& gun, const Item& rounds, Point aim) {
  run.say("A red line joins you to the far wall.");
  for (const Point at : line_of_fire(run, aim, run.level.width())) {
    run.level[at].set(Mark::lit);
    if (Monster* target = run.level.monster_at(at); target && !target->is_ally)
      shoot(run, gun, rounds, *target);
  }
}

void throw_grenade(Run& run, const Item& grenade, Point aim) {
  const Element element = grenade.p1 >= 0 && grenade.p1 <= static_cast<int>(Element::holy)
                              ? static_cast<Element>(grenade.p1)
                              : Element::force;
  explode(run, landing_point(run, aim), element, run.dice.roll(grenade.dice) + grenade.to_damage,
          "an underarm grenade");
}

}  // namespace

bool fits(const Item& gun, const Item& round) {
  return boss::is_gun(gun.tval) && boss::is_ammunition(round.tval) &&
         gun.subval == static_cast<int>(round.tval);
}

int throwing_range(const Hero& hero, const Item& missile) {
  if (missile.tval == Tval::grenade) return longest_shot;
  return std::clamp(10 * (hero.stat(Stat::strength) + 25) / std::max(missile.weight, 1), 1,
                    longest_shot);
}

int firing_range(const Hero& hero, const Item& round) {
  return round.tval == Tval::power_pack ? sight_range : hero.worn[Slot::weapon]->p1;
}

double expected_shot_damage(const Run& run, const Species& target) {
  const Hero& hero = run.hero;
  const std::optional<Item>& gun = hero.worn[Slot::weapon];
  const auto rounds =
      std::ranges::find_if(hero.pack, [&](const Item& item) { return gun && fits(*gun, item); });
  if (rounds == hero.pack.end()) return 0;
  const int burst =
      gun->tval == Tval::automatic ? std::clamp(gun->to_damage, 1, rounds->number) : 1;
  const double chance = rounds->tval == Tval::power_pack
                            ? 1
                            : hit_chance(run, hero.talent(Talent::gun) - 1, hero.level,
                                         gun->to_hit + rounds->to_hit + gun->p1 / 10, target.ac);
  return chance * burst *
         std::max(mean_of(gun->dice) + run.constants().damage_per_plus * rounds->to_damage, 0.0);
}

void fire(Run& run, std::size_t position, Point aim) {
  Hero& hero = run.hero;
  const Item gun = *hero.worn[Slot::weapon];
  const int carried = hero.pack.at(position).number;
  const Item rounds = take_from(
      hero.pack, position, gun.tval == Tval::automatic ? std::clamp(gun.to_damage, 1, carried) : 1);
  if (rounds.tval == Tval::power_pack) {
    fire_laser(run, gun, rounds, aim);
  } else if (Monster* target = first_in_line(run, aim, gun.p1); !target) {
    run.say("You put a hole in the scenery.");
  } else if (attack_hits(run, hero.talent(Talent::gun) - distance(run.at, target->at), hero.level,
                         gun.to_hit + rounds.to_hit + gun.p1 / 10 -
                             (hero.injuries.has(Injury::broken_arm) ? 5 : 0),
                         target->ac)) {
    shoot(run, gun, rounds, *target);
  } else {
    run.say("You miss {}.", the(*target));
    target->sleep = 0;
  }
  if (const int left = carried - rounds.number; left <= low_ammunition)
    run.say("That leaves {}.", name_of(run, rounds, left));
}

void throw_item(Run& run, std::size_t position, Point aim) {
  Hero& hero = run.hero;
  Item missile = take_from(hero.pack, position, 1);
  if (missile.tval == Tval::grenade) return throw_grenade(run, missile, aim);

  const bool is_made_for_it = missile.tval == Tval::thrown;
  const int range = range_of_lob(aim, throwing_range(hero, missile));
  const Point rest = landing_point(run, aim, range);
  if (Monster* target = first_in_line(run, aim, range)) {
    const int skill =
        hero.talent(Talent::gun) * (is_made_for_it ? 4 : 3) / 4 - distance(run.at, rest);
    const int plus = hero.plus_to_hit() + missile.to_hit * (is_made_for_it ? 2 : 1);
    const bool hits = attack_hits(run, skill, hero.level, plus, target->ac);
    run.say("The {} {} {}.", short_name(run, missile), hits ? "hits" : "sails past", the(*target));
    const int damage = run.dice.roll(missile.dice) + (is_made_for_it ? 2 * missile.to_damage : 0);
    const bool can_slay = is_made_for_it || missile.is_weapon();
    if (hits)
      damage_monster(run, *target,
                     with_critical(run, can_slay ? with_slaying(missile, *target, damage) : damage,
                                   missile.weight, plus));
  }
  if (missile.is_potion()) return run.say("The bottle smashes.");
  if (!place_item(run, rest, {missile, true}))
    run.say("The {} is lost in the clutter.", short_name(run, missile));
}

}  // namespace mudlark::dungeon
