#pragma once

#include "arena/model/character.hpp"
#include "base/undoable_alarm.hpp"

// A fight, from the gathering of those in it to the paying of the bets. It is not stored.
namespace mudlark::arena {

/// How long a fight waits, in all, for one fighter whose link is lost.
constexpr int grace_seconds = 60;
constexpr std::size_t max_entrants = 8;

/// Fights by standing orders for a gladiator who is away, or for one of a stable who is sparring.
/// Nothing that befalls it befalls them.
struct StandIn {
  Fighter fighter;
  std::int64_t gladiator = 0;  ///< The number of the one who is away.
  Coins wager = 0;
};

/// One of those in a bout: a player's gladiator, one of the house's, or a stand-in.
struct Entrant {
  bool is_called(std::string_view word) const;
  /// The percentage of life below which it yields.
  int nerve() const;

  Id<const Character> character;
  const Npc* npc = nullptr;
  std::optional<StandIn> stand_in;
  std::string name;
  std::string account;
  Gender gender = Gender::neither;
  int side = 0;
  int grace_seconds_left = grace_seconds;
};

/// What `edit` may change.
struct BoutState {
  enum class Format : std::uint8_t { duel, teams, brawl };
  enum class Phase : std::uint8_t { mustering, betting, fighting };

  Format format = Format::duel;
  Phase phase = Phase::mustering;
  std::vector<Entrant> entrants;
  std::optional<Melee> melee;  ///< Its fighters are in the order of `entrants`.
};

struct Bout : Undoable<BoutState> {
  Bout(Timers& timers, UndoLog& undo, int its_number, Format its_format)
      : Undoable(undo, {.format = its_format}), number(its_number), alarm(timers, undo) {}

  std::size_t position_of(const Character& character) const;
  /// "Ada and Bea".
  std::string side_name(int side) const;
  /// "Ada and Bea against the bear".
  std::string matchup() const;
  std::vector<int> sides() const;

  Id<const Bout> id;
  int number;
  mutable UndoableAlarm alarm;  ///< For its next step.
};

}  // namespace mudlark::arena
