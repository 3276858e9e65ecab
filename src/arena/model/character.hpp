#pragma once

#include <string>

#include "arena/rules/npcs.hpp"
#include "arena/rules/stable.hpp"
#include "base/pool.hpp"
#include "base/time.hpp"
#include "base/undoable.hpp"

// A player's gladiator or noble, and the gate through which one changes.
namespace mudlark::arena {

using Coins = std::int64_t;

struct Bout;

struct Character;
struct Visitor;
class CharacterStore;

/// What a character is found by. It never changes.
struct CharacterKey {
  std::int64_t number = 0;  ///< Never reused, unlike a name.
  std::string name;
};

/// What `edit` may change.
struct CharacterState {
  /// One who has points left to spend is not stored, and cannot fight.
  bool is_citizen() const { return !is_noble && build.points() < points_in_a_build; }
  bool is_gladiator() const { return !is_noble && !is_citizen(); }
  /// Under the full rules, wounds close by themselves.
  int wounds_at(Instant now) const;
  std::string_view title(bool classic) const;
  /// How many more coins may be had from other players and from bets. It grows with renown, so
  /// that no number of accounts can make a gladiator rich.
  Coins room_for_gains() const;
  /// Unhurt, and answering signals by instinct.
  Fighter fighter_on_instinct() const {
    return {.build = build,
            .equipment = equipment,
            .stance = stance,
            .reflexes = instinct_of(build),
            .nerve = nerve};
  }

  std::string account;  ///< Empty for one who was imported, and waits to be assigned.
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
  Equipment equipment;
  Stance stance = Stance::steady;
  int nerve = 25;  ///< The percentage of life below which to yield without being asked.
  Coins purse = 0;
  int renown = 0;
  int champions_beaten = 0;
  std::int64_t sponsor = 0;  ///< A noble's number.
  Coins debt = 0;            ///< What the sponsor has paid out, and not yet had back.
  Coins gains = 0;           ///< From other players and bets, less what has gone to them.
  bool uses_instinct = false;
  Coins wager = 0;  ///< What challengers may win from the stand-in.
  Day stood_in_on = 0;
  int stand_in_bouts = 0;  ///< On that day.
  Instant allowance_paid;
  Stable stable;

  // Not stored.
  const Visitor* visitor = nullptr;  ///< Who is playing it.
  Id<const Bout> bout;
  Id<const Character> challenged;
  Id<const Character> challenger;
  Id<const Character> sponsor_offer;  ///< The noble who last offered to be the sponsor.
};

struct Character : CharacterKey, Undoable<CharacterState> {
  Character(CharacterStore& its_store, UndoLog& undo, CharacterKey key, CharacterState state)
      : CharacterKey(std::move(key)), Undoable(undo, std::move(state)), store(its_store) {}

  Id<const Character> id;
  CharacterStore& store;
};

/// The only way to change a character. The change is undone if the turn throws, and is otherwise
/// stored before anyone is shown what the turn did.
Edit<CharacterState> edit(const Character& character);

}  // namespace mudlark::arena
