#pragma once

#include "arena/model/world.hpp"

// What a fight costs and earns. Each part is stored in the turn in which it is shown.
namespace mudlark::arena {

/// The chance, in percent, that the crowd spares a gladiator under the full rules.
int chance_of_mercy(const Character& character, const Fighter& fighter, int seconds, Defeat defeat);

/// What the house would pay this character, if any, for beating one of its own.
Coins prize_for(const Character* character, const Npc& npc);

/// Takes an entrant out of the fight, with the verdict, the loss or the death, and the spoils.
void eliminate(World& world, const Bout& bout, std::size_t loser, std::size_t victor,
               Defeat defeat);
void declare_winner(World& world, const Bout& bout, int side);

}  // namespace mudlark::arena
