#pragma once

#include "arena/bout.hpp"

// What a fight costs and earns. Each part is stored in the turn in which it is shown.
namespace mudlark::arena {

enum class Exit : std::uint8_t { felled, yielded };

/// The chance, in percent, that the crowd spares a gladiator under the full rules.
int chance_of_mercy(const Person& person, const Fighter& fighter, int seconds, Exit exit);

/// What the house would pay this person, if any, for beating one of its own.
Coins prize_for(const Person* person, const Foe& foe);

/// Takes an entrant out of the fight, with the verdict, the loss or the death, and the spoils.
void put_out(Arena& arena, Bout& bout, std::size_t loser, std::size_t victor, Exit exit);
void declare_winner(Arena& arena, Bout& bout, int side);

}  // namespace mudlark::arena
