#pragma once

#include "arena/model/world.hpp"

// What is seen and heard of a bout. Nothing here changes it, or uses the dice that decide it.
namespace mudlark::arena {

void describe_start(World& world, const Bout& bout);
void describe_blow(World& world, const Bout& bout, const Blow& blow);
/// In a gladiator's first fights, the trainer shouts the answer.
void describe_signal(World& world, const Bout& bout, std::size_t who);
void describe_stance(World& world, const Bout& bout, std::size_t who);
void describe_defeat(World& world, const Bout& bout, std::size_t loser, std::size_t victor,
                     Defeat defeat, bool dies);
/// Now and then, the crowd or the referee has something to add.
void describe_crowd(World& world, const Bout& bout);

}  // namespace mudlark::arena
