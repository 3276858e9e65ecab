#include "arena/rules/melee.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "arena/rules/blows.hpp"
#include "arena/rules/classic.hpp"
#include "base/flags.hpp"

namespace mudlark::arena {
namespace {

// Times are in tenths of a second.
constexpr int tenths_in_a_second = 10;
constexpr int max_head_start = 20;
constexpr int stance_change_delay = 5;
constexpr int move_delay = 5;
/// So that there are four whole seconds in which to read a signal and answer it.
constexpr int shortest_warning = 31;

constexpr int damage_spread_percent = 15;
constexpr int lightest_dodge_wind = 3;

}  // namespace

int encumbrance(const Build& build, const Equipment& equipment) {
  return std::max(equipment.total(&Gear::weight) - easy_load(build), 0);
}

int Fighter::pain() const { return (2 * wounds > life ? 1 : 0) + (4 * wounds > 3 * life ? 1 : 0); }

int Fighter::fatigue() const {
  return (2 * wind < max_wind() ? 1 : 0) + (5 * wind < max_wind() ? 1 : 0);
}

int Fighter::wind_for(Answer answer) const {
  if (answer == Answer::dodge) return lightest_dodge_wind + equipment.total(&Gear::weight) / 2;
  if (answer == Answer::counter) return equipment.weapon->counter.wind;
  return std::min(equipment.weapon->block_wind, equipment.off_hand->block_wind);
}

int Fighter::saved_by(Answer answer, Move move) const {
  if (answer == Answer::counter) return equipment.weapon->counter.beats.has(move) ? 100 : 0;
  const MoveRules& rules = moves.at(ordinal(move));
  return answer == Answer::dodge ? rules.dodged : rules.blocked;
}

std::optional<Answer> Fighter::best_answer(Move move) const {
  const auto merit = [&](Answer answer) {
    const int saved = wind_for(answer) > wind ? 0 : saved_by(answer, move);
    return std::tuple(saved, answer == Answer::counter, -wind_for(answer));
  };
  const Answer best = std::ranges::max({Answer::dodge, Answer::block, Answer::counter}, {}, merit);
  return std::get<0>(merit(best)) > 0 ? std::optional(best) : std::nullopt;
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
  for (std::size_t who = 0; who < fighters.size(); ++who) find_target(who, dice);
}

int Melee::interval(const Fighter& fighter) const {
  if (kick_margin_) return tenths_in_a_second * (fighter.build.speed() + recovery_seconds);
  return blow_interval(fighter);
}

void Melee::pass_second() {
  ++second_;
  for (Fighter& fighter : fighters) fighter.wind = std::min(fighter.wind + 1, fighter.max_wind());
}

void Melee::change_stance(std::size_t who, Stance stance) {
  fighters.at(who).stance = stance;
  fighters.at(who).next_blow_at += stance_change_delay;
}

void Melee::change_target(std::size_t who, std::size_t target) {
  Fighter& fighter = fighters.at(who);
  if (std::exchange(fighter.target, target) != target) fighter.signal.reset();
}

std::optional<std::size_t> Melee::threat_to(std::size_t who) const {
  std::optional<std::size_t> soonest;
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    const Fighter& other = fighters[i];
    if (other.out || other.target != who || !other.signal || other.signal->answer) continue;
    if (!soonest || other.next_blow_at < fighters[*soonest].next_blow_at) soonest = i;
  }
  return soonest;
}

void Melee::answer(std::size_t mover, Answer answer) {
  fighters.at(mover).signal.value().answer = answer;
  Fighter& target = fighters[fighters[mover].target];
  target.wind -= target.wind_for(answer);
}

void Melee::find_target(std::size_t who, Dice& dice) {
  const Fighter& fighter = fighters[who];
  const auto is_enemy = [&](const Fighter& other) {
    return !other.out && other.side != fighter.side;
  };
  if (is_enemy(fighters[fighter.target])) return;
  int enemies = 0;
  for (std::size_t i = 0; i < fighters.size(); ++i) {
    if (is_enemy(fighters[i]) && dice.one_in(++enemies)) change_target(who, i);
  }
}

std::optional<Blow> Melee::strike(Dice& dice) {
  const auto next = std::ranges::min_element(fighters, {}, [](const Fighter& one) {
    return std::tuple(one.out, one.next_blow_at, one.strike_order);
  });
  if (next->next_blow_at > tenths_in_a_second * second_ || only_side()) return std::nullopt;

  const auto who = static_cast<std::size_t>(next - fighters.begin());
  find_target(who, dice);
  Blow blow{.attacker = who, .victim = next->target, .signal = std::exchange(next->signal, {})};
  kick_margin_ ? roll_classic(blow, dice) : roll_full(blow, dice);
  next->next_blow_at += interval(*next);
  fighters[blow.attacker].damage_dealt += blow.damage;
  Fighter& victim = fighters[blow.victim];
  victim.wounds += blow.damage;
  victim.out = victim.wounds > victim.life;
  if (!kick_margin_ && !victim.out) consider_move(who, dice);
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
  Fighter& victim = fighters[blow.victim];
  const BlowRolls rolls{
      .attack = dice.between(1, attack_die),
      .luck = dice.between(-1, 1),
      .force_percent = dice.between(100 - damage_spread_percent, 100 + damage_spread_percent)};
  Hit hit = ordinary_hit(attacker, victim, rolls);
  if (blow.signal && !blow.signal->is_feint) {
    const auto [move, is_feint, answer] = *blow.signal;
    const int saved = answer ? victim.saved_by(*answer, move) : 0;
    blow.is_counter = answer == Answer::counter && saved > 0;
    hit = move_hit(attacker, victim, move, rolls);
    hit.damage -= hit.damage * saved / 100;
    if (hit.damage == 0) hit.kind = Blow::Kind::miss;
    if (hit.damage > 0 && saved == 0) victim.next_blow_at += moves.at(ordinal(move)).stagger;
  }
  if (blow.is_counter) {
    std::swap(blow.attacker, blow.victim);
    hit = counter_hit(fighters[blow.attacker], fighters[blow.victim], rolls);
  }
  attacker.wind = std::max(attacker.wind - blow_wind(attacker), 0);
  blow.kind = hit.kind;
  blow.damage = hit.damage;
}

void Melee::consider_move(std::size_t who, Dice& dice) {
  if (!dice.percent(move_percent)) return;
  Fighter& mover = fighters[who];
  const auto move = static_cast<Move>(dice.index(moves.size()));
  mover.signal = {.move = move,
                  .is_feint = dice.percent(stances.at(ordinal(mover.stance)).feint_percent)};
  mover.next_blow_at =
      std::max(mover.next_blow_at + move_delay, tenths_in_a_second * second_ + shortest_warning);
  const Fighter& target = fighters[mover.target];
  if (!dice.percent(target.reflexes)) return;
  if (const auto best = target.best_answer(move)) answer(who, *best);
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

void Melee::fight_second(Dice& dice) {
  pass_second();
  while (const auto blow = strike(dice)) {
    Fighter& victim = fighters[blow->victim];
    if (blow->damage > 0 && victim.percent_left() < victim.nerve) victim.out = true;
  }
}

int Melee::fight_out(Dice& dice) {
  while (!winner()) fight_second(dice);
  return *winner();
}

bool wins_trial(Fighter first, Fighter second, Dice& dice) {
  first.side = 0;
  second.side = 1;
  return Melee({first, second}, std::nullopt, dice).fight_out(dice) == 0;
}

}  // namespace mudlark::arena
