#pragma once

#include "dungeon/state/run.hpp"

// Firing guns, and throwing things.
namespace mudlark::dungeon {

bool fits(const Item& gun, const Item& round);
/// The gun is in hand, and the pack has its ammunition at that position.
void fire(Run& run, std::size_t position, Point aim);
void throw_item(Run& run, std::size_t position, Point aim);

}  // namespace mudlark::dungeon
