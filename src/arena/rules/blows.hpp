#pragma once

#include "arena/rules/melee.hpp"

// The arithmetic of one blow under the full rules, with its dice already rolled.
namespace mudlark::arena {

constexpr int attack_die = 20;

/// Tenths of a second between a fighter's blows.
int blow_interval(const Fighter& fighter);
int blow_wind(const Fighter& fighter);

struct BlowRolls {
  int attack;    ///< On the d20.
  int luck = 0;  ///< From -1 to 1, so that each point of skill counts.
  int force_percent = 100;
};

struct Hit {
  Blow::Kind kind = Blow::Kind::miss;
  int damage = 0;
};

Hit ordinary_hit(const Fighter& attacker, const Fighter& victim, BlowRolls rolls);
/// Before any answer takes something off it.
Hit move_hit(const Fighter& attacker, const Fighter& victim, Move move, BlowRolls rolls);
Hit counter_hit(const Fighter& attacker, const Fighter& victim, BlowRolls rolls);

}  // namespace mudlark::arena
