#pragma once

#include "arena/outcomes.hpp"

// What is seen and heard of a bout. Nothing here changes it, or uses the dice that decide it.
namespace mudlark::arena {

void describe_start(Arena& arena, const Bout& bout);
void describe_blow(Arena& arena, const Bout& bout, const Blow& blow);
void describe_stance(Arena& arena, const Bout& bout, std::size_t who);
void describe_exit(Arena& arena, const Bout& bout, std::size_t loser, std::size_t victor, Exit exit,
                   bool dies);
/// Now and then, the crowd or the referee has something to add.
void fill_the_lull(Arena& arena, const Bout& bout);

}  // namespace mudlark::arena
