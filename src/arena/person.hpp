#pragma once

#include <string>

#include "arena/rules/foes.hpp"
#include "base/pool.hpp"
#include "base/time.hpp"

namespace mudlark::arena {

using Coins = std::int64_t;

struct Bout;
class Visitor;

/// A gladiator or a noble. Each belongs to an account, unless it was imported and waits for one.
struct Person {
  Id<Person> id;
  std::int64_t number = 0;  ///< Never reused, unlike a name.
  std::string name;
  std::string account;
  Gender gender = Gender::neither;
  bool is_noble = false;
  Instant last_played;

  Build build;
  int wins = 0;
  int losses = 0;
  int kills = 0;
  int wounds = 0;  ///< As they were at `wounded_at`.

  // Only under the full rules.
  Instant wounded_at;
  Kit kit;
  Stance stance = Stance::steady;
  int nerve = 25;  ///< The percentage of life below which to yield without being asked.
  Coins purse = 0;
  int renown = 0;
  int rung = 0;              ///< How many champions have been beaten.
  std::int64_t sponsor = 0;  ///< A noble's number.
  Instant allowance_paid;

  // Not stored.
  Visitor* player = nullptr;
  Id<Bout> bout;
  Id<Person> challenged;
  Id<Person> challenger;
  Id<Person> suitor;  ///< The noble who last offered to be the sponsor.

  /// One who has points left to spend is not stored, and cannot fight.
  bool is_citizen() const { return !is_noble && build.points() < points_in_a_build; }
  bool is_gladiator() const { return !is_noble && !is_citizen(); }
  /// Under the full rules, wounds close by themselves.
  int wounds_at(Instant now) const;
  std::string_view title(bool classic) const;
};

}  // namespace mudlark::arena
