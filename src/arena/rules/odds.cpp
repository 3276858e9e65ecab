#include "arena/rules/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "arena/rules/blows.hpp"

namespace mudlark::arena {
namespace {

/// How surely the quicker killer wins. It is fitted to trial fights, and a test holds it to them.
constexpr double decisiveness = 4.4;

/// The mean, over every roll, of the damage of some kind of hit.
double mean_damage(const auto& hit) {
  double total = 0;
  for (int roll = 1; roll <= attack_die; ++roll) {
    for (const int luck : {-1, 0, 1}) total += hit(BlowRolls{roll, luck}).damage;
  }
  return total / (3 * attack_die);
}

/// In a tenth of a second, by blows, moves and counters.
double damage_rate(const Fighter& attacker, const Fighter& victim) {
  constexpr double share_of_each_move = move_percent / 100.0 / moves.size();
  double by_blows = (1 - move_percent / 100.0) * mean_damage([&](BlowRolls rolls) {
                      return ordinary_hit(attacker, victim, rolls);
                    });
  double by_counters = 0;
  for (const Move move : enumerators<Move, moves.size()>()) {
    const auto answer = victim.best_answer(move);
    const double saved = answer ? victim.reflexes * victim.saved_by(*answer, move) / 1e4 : 0;
    by_blows += share_of_each_move * (1 - saved) * mean_damage([&](BlowRolls rolls) {
                  return move_hit(attacker, victim, move, rolls);
                });
    if (attacker.best_answer(move) == Answer::counter)
      by_counters +=
          share_of_each_move * attacker.reflexes / 100 * counter_hit(attacker, victim, {}).damage;
  }
  return by_blows / blow_interval(attacker) + by_counters / blow_interval(victim);
}

/// In tenths of a second, by average blows, which are weaker once the attacker has tired.
double time_to_beat(Fighter attacker, Fighter victim) {
  for (Fighter* fighter : {&attacker, &victim}) {
    fighter->life = full_life(fighter->build);
    fighter->wind = fighter->max_wind();
  }
  const double life =
      std::max(victim.life * (1 - victim.nerve / 100.0) - std::exchange(victim.wounds, 0), 1.0);
  attacker.wounds = 0;

  const double fresh_time = life / damage_rate(attacker, victim);
  const double wind_lost_a_tenth = 1.0 * blow_wind(attacker) / blow_interval(attacker);
  const double tires_at = attacker.max_wind() / 2.0 / wind_lost_a_tenth;
  if (fresh_time <= tires_at) return fresh_time;
  attacker.wind = attacker.max_wind() / 3;
  return tires_at + life * (1 - tires_at / fresh_time) / damage_rate(attacker, victim);
}

}  // namespace

double chance_of_winning(const Fighter& one, const Fighter& other) {
  return 1 / (1 + std::pow(time_to_beat(one, other) / time_to_beat(other, one), decisiveness));
}

std::string_view prospects(double chance) {
  constexpr std::array<std::string_view, 5> verdicts{"make a will", "uphill", "even", "favoured",
                                                     "easy"};
  return verdicts.at(
      std::min(static_cast<std::size_t>(chance * verdicts.size()), verdicts.size() - 1));
}

}  // namespace mudlark::arena
