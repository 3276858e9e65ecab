#include "arena/rules/melee.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "arena/rules/classic.hpp"
#include "base/flags.hpp"

namespace mudlark::arena {
namespace {

constexpr int stance_advantage = 6;

// Times are in tenths of a second.
constexpr int tenths_in_a_second = 10;
constexpr int base_interval = 26;
constexpr int max_head_start = 20;
constexpr int stance_change_delay = 5;

constexpr int attack_die = 20;
constexpr int even_roll = 7;  ///< The roll that gives neither side any margin.
/// So that skill tilts a fight, and never locks it.
constexpr int margin_per_pip = 3;
constexpr int solid_margin = 12;
constexpr int damage_spread_percent = 15;
constexpr int critical_percent = 175;
constexpr int weight_per_wind = 6;

const StanceRules& rules_of(const Fighter& fighter) { return stances.at(ordinal(fighter.stance)); }

int penalty(const Fighter& fighter) { return 2 * fighter.pain() + 3 * fighter.fatigue(); }

int advantage(const Fighter& attacker, const Fighter& victim) {
  const bool outplays =
      attacker.stance != victim.stance && rules_of(victim).beaten_by == attacker.stance;
  const int attack = attacker.build.attack() + attacker.build.wits() / 2 +
                     attacker.equipment.total(&Gear::attack) + rules_of(attacker).attack -
                     penalty(attacker) + (outplays ? stance_advantage : 0);
  const int defence = victim.build.defence() + victim.equipment.total(&Gear::defence) +
                      rules_of(victim).defence - penalty(victim) -
                      encumbrance(victim.build, victim.equipment);
  return attack - defence;
}

}  // namespace

int encumbrance(const Build& build, const Equipment& equipment) {
  return std::max(equipment.total(&Gear::weight) - easy_load(build), 0);
}

int Fighter::pain() const { return (2 * wounds > life ? 1 : 0) + (4 * wounds > 3 * life ? 1 : 0); }

int Fighter::fatigue() const {
  return (2 * wind < max_wind() ? 1 : 0) + (5 * wind < max_wind() ? 1 : 0);
}

Melee::Melee(std::vector<Fighter> entering, std::optional<int> kick_margin, Dice& dice)
    : fighters(std::move(entering)), kick_margin_(kick_margin) {
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    Fighter& fighter = fighters[i];
    fighter.life = kick_margin_ ? fighter.build.health() : full_life(fighter.build);
    fighter.wind = fighter.max_wind();
    fighter.next_blow_at = interval(fighter) - (kick_margin_ ? tenths_in_a_second * recovery_seconds
                                                             : dice.between(0, max_head_start));
    fighter.target = i;
    fighter.strike_order = static_cast<int>(i);
    std::swap(
        fighter.strike_order,
        fighters[static_cast<std::size_t>(dice.between(0, fighter.strike_order))].strike_order);
  }
  for (Fighter& fighter : fighters) find_target(fighter, dice);
}

int Melee::interval(const Fighter& fighter) const {
  if (kick_margin_) return tenths_in_a_second * (fighter.build.speed() + recovery_seconds);
  return base_interval + 2 * fighter.build.speed() + fighter.equipment.total(&Gear::delay) +
         rules_of(fighter).delay +
         2 * (encumbrance(fighter.build, fighter.equipment) + fighter.fatigue());
}

void Melee::pass_second() {
  ++second_;
  for (Fighter& fighter : fighters) fighter.wind = std::min(fighter.wind + 1, fighter.max_wind());
}

void Melee::change_stance(std::size_t who, Stance stance) {
  fighters.at(who).stance = stance;
  fighters.at(who).next_blow_at += stance_change_delay;
}

void Melee::find_target(Fighter& fighter, Dice& dice) {
  const auto is_enemy = [&](const Fighter& other) {
    return !other.out && other.side != fighter.side;
  };
  if (is_enemy(fighters[fighter.target])) return;
  int enemies = 0;
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    if (is_enemy(fighters[i]) && dice.one_in(++enemies)) fighter.target = i;
  }
}

std::optional<Blow> Melee::strike(Dice& dice) {
  const auto next = std::ranges::min_element(fighters, {}, [](const Fighter& one) {
    return std::tuple(one.out, one.next_blow_at, one.strike_order);
  });
  if (next->next_blow_at > tenths_in_a_second * second_ || only_side()) return std::nullopt;

  find_target(*next, dice);
  Blow blow{static_cast<std::size_t>(next - fighters.begin()), next->target};
  kick_margin_ ? roll_classic(blow, dice) : roll_full(blow, dice);
  next->next_blow_at += interval(*next);
  next->damage_dealt += blow.damage;
  Fighter& victim = fighters[blow.victim];
  victim.wounds += blow.damage;
  victim.out = victim.wounds > victim.life;
  return blow;
}

void Melee::roll_classic(Blow& blow, Dice& dice) {
  const Build& attacker = fighters[blow.attacker].build;
  const int attack = attacker.attack() + dice.roll({2, 10});
  const int margin = attack - fighters[blow.victim].build.defence() - dice.roll({1, 10});
  blow.damage = classic_damage(attacker, margin, *kick_margin_);
  if (margin > 0) blow.kind = margin >= *kick_margin_ ? Blow::Kind::solid : Blow::Kind::light;
}

void Melee::roll_full(Blow& blow, Dice& dice) {
  Fighter& attacker = fighters[blow.attacker];
  const Fighter& victim = fighters[blow.victim];
  const StanceRules& stance = rules_of(attacker);
  const int roll = dice.between(1, attack_die);
  const int margin =
      margin_per_pip * (roll - even_roll) + dice.between(-1, 1) + advantage(attacker, victim);
  attacker.wind = std::max(
      attacker.wind - stance.wind - attacker.equipment.total(&Gear::weight) / weight_per_wind, 0);

  int damage = (attacker.build.damage() + attacker.equipment.damage()) * stance.damage_percent;
  damage =
      damage * dice.between(100 - damage_spread_percent, 100 + damage_spread_percent) / (100 * 100);
  const int soak = std::max(victim.equipment.soak() - attacker.equipment.weapon->soak, 0);
  if (roll >= stance.critical_from) {
    blow.kind = Blow::Kind::critical;
    blow.damage = damage * critical_percent / 100;
  } else if (roll > 1 && margin > 0) {
    blow.kind = margin > solid_margin ? Blow::Kind::solid : Blow::Kind::light;
    blow.damage = std::max((blow.kind == Blow::Kind::solid ? damage : damage / 2) - soak, 1);
  }
}

std::optional<int> Melee::only_side() const {
  std::optional<int> side;
  for (const Fighter& fighter : fighters) {
    if (fighter.out) continue;
    if (side && side != fighter.side) return std::nullopt;
    side = fighter.side;
  }
  return side;
}

std::optional<int> Melee::winner() const {
  if (kick_margin_ || second_ < max_seconds) return only_side();
  std::map<int, std::pair<int, int>> standing;
  for (const Fighter& fighter : fighters) {
    if (!fighter.out)
      standing[fighter.side] = {standing[fighter.side].first + fighter.percent_left(),
                                -fighter.strike_order};
  }
  return std::ranges::max_element(standing, {}, [](const auto& side) { return side.second; })
      ->first;
}

int Melee::fight_out(Dice& dice) {
  while (!winner()) {
    pass_second();
    while (strike(dice)) continue;
  }
  return *winner();
}

bool wins_trial(Fighter first, Fighter second, Dice& dice) {
  first.side = 0;
  second.side = 1;
  return Melee({first, second}, std::nullopt, dice).fight_out(dice) == 0;
}

}  // namespace mudlark::arena
