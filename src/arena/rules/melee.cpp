#include "arena/rules/melee.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "arena/rules/classic.hpp"
#include "base/flags.hpp"

namespace mudlark::arena {
namespace {

constexpr int stance_edge = 6;

const StanceRules& rules_of(const Fighter& fighter) { return stances.at(ordinal(fighter.stance)); }

int hindrance(const Fighter& fighter) { return 2 * fighter.pain() + 3 * fighter.fatigue(); }

int edge(const Fighter& attacker, const Fighter& victim) {
  const bool outplays =
      attacker.stance != victim.stance && rules_of(victim).beaten_by == attacker.stance;
  const int attack = attacker.build.attack() + attacker.build.wits() / 2 +
                     attacker.kit.total(&Gear::attack) + rules_of(attacker).attack -
                     hindrance(attacker) + (outplays ? stance_edge : 0);
  const int defence = victim.build.defence() + victim.kit.total(&Gear::defence) +
                      rules_of(victim).defence - hindrance(victim) -
                      encumbrance(victim.build, victim.kit);
  return attack - defence;
}

}  // namespace

int encumbrance(const Build& build, const Kit& kit) {
  return std::max(kit.total(&Gear::weight) - easy_load(build), 0);
}

int Fighter::pain() const { return (2 * wounds > life ? 1 : 0) + (4 * wounds > 3 * life ? 1 : 0); }

int Fighter::fatigue() const {
  return (2 * wind < most_wind() ? 1 : 0) + (5 * wind < most_wind() ? 1 : 0);
}

Melee::Melee(std::vector<Fighter> entering, std::optional<int> kick_margin, Dice& dice)
    : fighters(std::move(entering)), kick_margin_(kick_margin), dice_(dice) {
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    Fighter& fighter = fighters[i];
    fighter.life = kick_margin_ ? fighter.build.health() : full_life(fighter.build);
    fighter.wind = fighter.most_wind();
    fighter.next_blow =
        interval(fighter) - (kick_margin_ ? 10 * recovery_seconds : dice_.between(0, 20));
    fighter.target = i;
    fighter.precedence = static_cast<int>(i);
    std::swap(fighter.precedence,
              fighters[static_cast<std::size_t>(dice_.between(0, fighter.precedence))].precedence);
  }
  for (Fighter& fighter : fighters) find_target(fighter);
}

int Melee::interval(const Fighter& fighter) const {
  if (kick_margin_) return 10 * (fighter.build.speed() + recovery_seconds);
  return 26 + 2 * fighter.build.speed() + fighter.kit.total(&Gear::delay) +
         rules_of(fighter).delay +
         2 * (encumbrance(fighter.build, fighter.kit) + fighter.fatigue());
}

void Melee::pass_second() {
  ++second_;
  for (Fighter& fighter : fighters) fighter.wind = std::min(fighter.wind + 1, fighter.most_wind());
}

void Melee::change_stance(std::size_t who, Stance stance) {
  fighters.at(who).stance = stance;
  fighters.at(who).next_blow += 5;
}

void Melee::find_target(Fighter& fighter) {
  const auto is_foe = [&](const Fighter& other) {
    return !other.out && other.side != fighter.side;
  };
  if (is_foe(fighters[fighter.target])) return;
  int foes = 0;
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    if (is_foe(fighters[i]) && dice_.one_in(++foes)) fighter.target = i;
  }
}

std::optional<Blow> Melee::strike() {
  const auto next = std::ranges::min_element(fighters, {}, [](const Fighter& one) {
    return std::tuple(one.out, one.next_blow, one.precedence);
  });
  if (next->next_blow > 10 * second_ || only_side()) return std::nullopt;

  find_target(*next);
  Blow blow{static_cast<std::size_t>(next - fighters.begin()), next->target};
  kick_margin_ ? roll_classic(blow) : roll_full(blow);
  next->next_blow += interval(*next);
  next->dealt += blow.damage;
  Fighter& victim = fighters[blow.victim];
  victim.wounds += blow.damage;
  victim.out = victim.wounds > victim.life;
  return blow;
}

void Melee::roll_classic(Blow& blow) {
  const Build& attacker = fighters[blow.attacker].build;
  const int attack = attacker.attack() + dice_.roll({2, 10});
  const int margin = attack - fighters[blow.victim].build.defence() - dice_.roll({1, 10});
  blow.damage = classic_damage(attacker, margin, *kick_margin_);
  if (margin > 0) blow.kind = margin >= *kick_margin_ ? Blow::Kind::solid : Blow::Kind::light;
}

void Melee::roll_full(Blow& blow) {
  Fighter& attacker = fighters[blow.attacker];
  const Fighter& victim = fighters[blow.victim];
  const StanceRules& stance = rules_of(attacker);
  const int roll = dice_.between(1, 20);
  // A pip of the die is worth three points of edge, so that skill tilts a fight and never locks it.
  const int margin = 3 * (roll - 7) + dice_.between(-1, 1) + edge(attacker, victim);
  attacker.wind = std::max(attacker.wind - stance.wind - attacker.kit.total(&Gear::weight) / 6, 0);

  int damage = (attacker.build.damage() + attacker.kit.damage()) * stance.damage_percent;
  damage = damage * dice_.between(85, 115) / 10'000;
  const int soak = std::max(victim.kit.soak() - attacker.kit.weapon->soak, 0);
  if (roll >= stance.critical_from) {
    blow.kind = Blow::Kind::critical;
    blow.damage = damage * 7 / 4;
  } else if (roll > 1 && margin > 0) {
    blow.kind = margin > 12 ? Blow::Kind::solid : Blow::Kind::light;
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
  if (kick_margin_ || second_ < most_seconds) return only_side();
  std::map<int, std::pair<int, int>> standing;
  for (const Fighter& fighter : fighters) {
    if (!fighter.out)
      standing[fighter.side] = {standing[fighter.side].first + fighter.percent_left(),
                                -fighter.precedence};
  }
  return std::ranges::max_element(standing, {}, [](const auto& side) { return side.second; })
      ->first;
}

int Melee::fight_out() {
  while (!winner()) {
    pass_second();
    while (strike()) continue;
  }
  return *winner();
}

}  // namespace mudlark::arena
