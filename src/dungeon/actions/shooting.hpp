#pragma once

#include "dungeon/state/run.hpp"

// Firing guns, and throwing things.
namespace mudlark::dungeon {

bool fits(const Item& gun, const Item& round);
int throwing_range(const Hero& hero, const Item& missile);
/// The gun is in hand.
int firing_range(const Hero& hero, const Item& round);
/// What the gun in hand does in a turn at close quarters, on average. 0 if there is nothing to
/// fire.
double expected_shot_damage(const Run& run, const Species& target);
/// The gun is in hand, and the pack has its ammunition at that position.
void fire(Run& run, std::size_t position, Point aim);
void throw_item(Run& run, std::size_t position, Point aim);

}  // namespace mudlark::dungeon
