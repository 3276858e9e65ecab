#include "dungeon/monsters/attacks.hpp"

#include "dungeon/combat/damage.hpp"
#include "dungeon/effects/monster_effects.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/naming.hpp"

namespace mudlark::dungeon {
namespace {

struct Blow {
  int level() const { return monster.species->level; }

  Run& run;
  Monster& monster;
  int damage;
};

template <Stat Which>
void drain_stat(Blow blow) {
  change_stat(blow.run, Which, -1);
}

template <Condition What, int Turns>
void inflict(Blow blow) {
  if (!blow.run.hero.is(What) && !makes_save(blow.run))
    add_condition(blow.run, What, Turns + blow.run.roll_die(blow.level()));
}

/// The position of some entry of the pack that passes a test.
template <class Test>
std::optional<std::size_t> random_pack_position(Run& run, Test test) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < run.hero.pack.size(); ++i) {
    if (test(run.hero.pack[i])) found.push_back(i);
  }
  return found.empty() ? std::nullopt : std::optional(run.dice.pick(found));
}

bool foils_theft(Run& run) {
  const bool foiled =
      !run.hero.is(Condition::paralysed) && run.roll_die(124) < 2 * run.hero.stat(Stat::dexterity);
  if (foiled) run.say("You slap a hand out of your pocket.");
  return foiled;
}

void flee_with_loot(Blow blow) {
  if (blow.run.dice.one_in(2)) teleport(blow.run, blow.monster, 20);
}

void steal_cash(Blow blow) {
  Hero& hero = blow.run.hero;
  if (hero.cash == 0 || foils_theft(blow.run)) return;
  const Money taken = std::min(hero.cash / 10 + blow.run.roll_die(25), hero.cash);
  hero.cash -= taken;
  blow.run.say_bad("You are {} poorer.", dollars(taken));
  flee_with_loot(blow);
}

void steal_item(Blow blow) {
  const auto position = random_pack_position(blow.run, [](const Item&) { return true; });
  if (!position || foils_theft(blow.run)) return;
  blow.run.say_bad("You have been relieved of {}.",
                   name_of(blow.run, take_from(blow.run.hero.pack, *position)));
  flee_with_loot(blow);
}

void eat_food(Blow blow) {
  if (const auto position =
          random_pack_position(blow.run, [](const Item& item) { return item.tval == Tval::food; }))
    blow.run.say_bad("It eats {}.", name_of(blow.run, take_from(blow.run.hero.pack, *position, 1)));
}

void eat_light(Blow blow) {
  if (!blow.run.hero.has_light()) return;
  int& fuel = blow.run.hero.worn[Slot::light]->p1;
  fuel = std::max(fuel - 250 - blow.run.roll_die(250), 1);
  blow.run.say_bad("Your light flickers.");
}

void eat_charges(Blow blow) {
  const auto position = random_pack_position(
      blow.run, [](const Item& item) { return item.is_charged() && item.p1 > 0; });
  if (!position) return;
  Item& item = blow.run.hero.pack[*position];
  blow.monster.health = std::min(blow.monster.health + blow.level() * std::exchange(item.p1, 0),
                                 blow.monster.max_health);
  blow.run.say_bad("Your {} goes flat.", short_name(blow.run, item));
}

void disenchant(Blow blow) {
  std::vector<std::pair<Item*, int*>> pluses;
  for (std::optional<Item>& item : blow.run.hero.worn.all) {
    if (!item) continue;
    if (item->to_hit > 0) pluses.emplace_back(&*item, &item->to_hit);
    if (item->to_damage > 0 && item->tval != Tval::automatic)
      pluses.emplace_back(&*item, &item->to_damage);
    if (item->to_ac > 0) pluses.emplace_back(&*item, &item->to_ac);
  }
  if (pluses.empty()) return;
  const auto [item, plus] = blow.run.dice.pick(pluses);
  --*plus;
  blow.run.say_bad("The shine goes off your {}.", short_name(blow.run, *item));
}

void drain_experience(Blow blow) {
  blow.run.say_bad("Some of your best memories go.");
  const std::int64_t share =
      std::int64_t{blow.run.hero.experience} * blow.run.constants().drain_percent / 100;
  lose_experience(blow.run, blow.damage + static_cast<int>(share));
}

void drain_life(Blow blow) {
  drain_experience(blow);
  drain_stat<Stat::strength>(blow);
}

void hold(Blow blow) {
  if (!makes_save(blow.run)) paralyse(blow.run, 2 + blow.run.roll_die(std::min(blow.level(), 6)));
}

void petrify(Blow blow) {
  if (makes_save(blow.run)) return;
  blow.run.say_bad("You begin to set.");
  add_condition(blow.run, Condition::slowed, 10 + blow.run.roll_die(10));
  paralyse(blow.run, blow.run.roll_die(4));
}

void smoke(Blow blow) {
  add_condition(blow.run, Condition::blind, 1 + blow.run.roll_die(3));
  add_condition(blow.run, Condition::confused, blow.run.roll_die(3));
}

void wither(Blow blow) {
  --blow.run.hero.extra_health;
  cap_vitals(blow.run.hero);
  blow.run.say_bad("You will never be quite the same.");
}

void infect(Blow blow) {
  if (makes_save(blow.run)) return;
  ++blow.run.hero.diseases;
  blow.run.say_bad("You have caught something. That needs the clinic.");
}

struct AttackType {
  int skill;
  void (*effect)(Blow) = nullptr;
  Element element = Element::force;
};

constexpr int plain = 1;
constexpr int aggravating = 20;

constexpr std::array<AttackType, boss::Attack::types> attack_types{{
    {.skill = 60},
    {.skill = 0, .effect = drain_stat<Stat::strength>},
    {.skill = 10, .effect = inflict<Condition::confused, 3>},
    {.skill = 10, .effect = inflict<Condition::afraid, 3>},
    {.skill = 10, .element = Element::fire},
    {.skill = 0, .element = Element::acid},
    {.skill = 10, .element = Element::frost},
    {.skill = 10, .element = Element::lightning},
    {.skill = 0, .effect = [](Blow blow) { corrode_armour(blow.run); }},
    {.skill = 0, .effect = inflict<Condition::blind, 10>},
    {.skill = 4, .effect = hold},
    {.skill = 8, .effect = steal_cash},
    {.skill = 5, .effect = steal_item},
    {.skill = 10,
     .effect =
         [](Blow blow) {
           add_condition(blow.run, Condition::poisoned, 2 + blow.run.roll_die(blow.level()));
         }},
    {.skill = 0, .effect = drain_stat<Stat::dexterity>},
    {.skill = 0, .effect = drain_stat<Stat::constitution>},
    {.skill = 0, .effect = drain_stat<Stat::intelligence>},
    {.skill = 0, .effect = drain_stat<Stat::wisdom>},
    {.skill = 10, .effect = drain_experience},
    {.skill = 0, .effect = [](Blow blow) { aggravate(blow.run); }},
    {.skill = 7, .effect = disenchant},
    {.skill = 0, .effect = eat_food},
    {.skill = 0, .effect = eat_light},
    {.skill = 10, .effect = eat_charges},
    {.skill = 10, .effect = drain_life},
    {.skill = 10, .effect = petrify},
    {.skill = 0,
     .effect =
         [](Blow blow) {
           if (!makes_save(blow.run)) change_stat(blow.run, Stat::intelligence, -max_stat);
         }},
    {.skill = 0, .effect = smoke},
    {.skill = 3, .effect = wither},
    {.skill = 0, .effect = infect},
    {.skill = 0, .effect = drain_stat<Stat::charisma>},
}};

bool is_theft(const AttackType& type) {
  return type.effect == steal_cash || type.effect == steal_item;
}

bool connects(Run& run, const Species& species, const boss::Attack& attack) {
  const AttackType& type = attack_types.at(attack.type - 1);
  const int skill = type.skill + (attack.type == plain ? species.intelligence : 0);
  return attack.type == aggravating ||
         attack_hits(run, skill, species.level, 0,
                     is_theft(type) ? run.hero.level : run.hero.armour());
}

/// Only a blow that is heavy already can be one, so that a nibble breaks no bones.
bool is_critical(Run& run, int damage) {
  return damage >= 4 && 12 * damage >= run.hero.max_health() && run.dice.one_in(25);
}

}  // namespace

double expected_damage_of_blows(const Run& run, const Species& species) {
  const Hero& hero = run.hero;
  double total = 0;
  for (const boss::Attack& attack : species.attacks) {
    const AttackType& type = attack_types.at(attack.type - 1);
    const int skill = type.skill + (attack.type == plain ? species.intelligence : 0);
    const int armour = is_theft(type) ? hero.level : hero.armour();
    const int absorbed = attack.type == plain ? std::clamp(armour, 0, 299) : 0;
    total += (attack.type == aggravating ? 1 : hit_chance(run, skill, species.level, 0, armour)) *
             mean_of(attack.dice) * (300 - absorbed) / 300;
  }
  return total;
}

bool can_paralyse(const Species& species) {
  return species.spells.has(Spell::paralyse) ||
         std::ranges::any_of(species.attacks, [](const boss::Attack& attack) {
           const auto effect = attack_types.at(attack.type - 1).effect;
           return effect == hold || effect == petrify;
         });
}

bool only_hurts(const Species& species) {
  return species.spells.empty() && std::ranges::none_of(species.attacks, [](const auto& attack) {
           return attack_types.at(attack.type - 1).effect != nullptr;
         });
}

void suffer_blow(Run& run, Monster& monster, const boss::Attack& attack) {
  const AttackType& type = attack_types.at(attack.type - 1);
  int damage = run.dice.roll(attack.dice);
  run.tell(
      damage > 0 ? Tone::bad : Tone::plain,
      fmt::format("{} {}.", the(monster), run.data->word("blows", std::max(attack.verb - 1, 0))));
  if (attack.type == plain) {
    damage -= damage * std::clamp(run.hero.armour(), 0, 299) / 300;
    if (is_critical(run, damage)) {
      run.say_bad("It is a critical hit.");
      damage += damage / 2;
      injure(run);
    }
  }
  hurt_with_element(run, type.element, damage, monster.species->a());
  if (type.effect && !run.is_over()) type.effect({run, monster, damage});
}

void attack_hero(Run& run, Monster& monster) {
  const Species& species = *monster.species;
  if (run.hero.is(Condition::warded) && monster.is(Nature::scum) && run.hero.level >= species.level)
    return run.say("{} thinks better of it.", the(monster));
  for (const boss::Attack& attack : species.attacks) {
    if (run.is_over() || distance(run.at, monster.at) > 1) return;
    if (connects(run, species, attack)) {
      suffer_blow(run, monster, attack);
    } else if (attack.type != plain || attack.dice.count > 0) {
      run.say("{} misses you.", the(monster));
    }
  }
}

void attack_monster(Run& run, const Monster& monster, Monster& target) {
  for (const boss::Attack& attack : monster.species->attacks) {
    if (!target.is_alive() ||
        !attack_hits(run, attack_types[0].skill, monster.species->level, 0, target.ac))
      continue;
    if (monster.is_seen || target.is_seen) run.say("{} hits {}.", the(monster), the(target));
    damage_monster(run, target, run.dice.roll(attack.dice));
  }
}

}  // namespace mudlark::dungeon
