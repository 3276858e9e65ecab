#pragma once

#include "arena/betting.hpp"
#include "base/timers.hpp"

namespace mudlark::arena {

class Arena;

/// How long a fight waits, in all, for one fighter whose link is lost.
constexpr int grace_seconds = 60;
constexpr std::size_t most_entrants = 8;

/// One of those in a bout: a player's gladiator, or one of the house's.
struct Entrant {
  Id<Person> person;
  const Foe* foe = nullptr;
  std::string name;
  std::string account;
  Gender gender = Gender::neither;
  int side = 0;
  int grace_left = grace_seconds;

  bool answers_to(std::string_view word) const;
};

/// A fight, from the gathering of those in it to the paying of the bets.
struct Bout {
  enum class Format : std::uint8_t { duel, teams, brawl };
  enum class Phase : std::uint8_t { mustering, betting, fighting };

  Bout(Arena& arena, Format its_format);

  void add(Person& person, int side);
  void add(const Foe& foe, int side);
  std::size_t position_of(const Person& person) const;
  /// "Ada and Bea".
  std::string side_name(int side) const;
  /// "Ada and Bea against the bear".
  std::string billing() const;
  std::vector<int> sides() const;

  Id<Bout> id;
  int number;
  Format format;
  Phase phase = Phase::mustering;
  std::vector<Entrant> entrants;
  std::optional<Melee> melee;  ///< Its fighters are in the order of `entrants`.
  BettingPool pool;
  Alarm alarm;
};

Bout& open_bout(Arena& arena, Bout::Format format);
/// Closes the list of entrants. Under the full rules there is then a while for betting.
void begin(Arena& arena, Bout& bout);
void change_stance(Arena& arena, Bout& bout, std::size_t who, Stance stance);
/// Takes a gladiator out of their bout: by yielding if it has begun, and without loss if not.
void withdraw(Arena& arena, Person& person);
/// Withdraws the person's challenge, and any made to them.
void drop_challenges(Person& person);

}  // namespace mudlark::arena
