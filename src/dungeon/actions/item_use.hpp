#pragma once

#include "dungeon/effects/effect.hpp"

// Eating, drinking and running things. Each takes a position in the pack, and a turn.
namespace mudlark::dungeon {

/// Food or a potion.
void consume(Run& run, std::size_t position);
/// A computer must be in use.
void run_floppy(Run& run, std::size_t position);
/// A device or a ray gun.
void use_charge(Run& run, std::size_t position, Point aim);
/// Two potions. They may be from one slot, if it holds two.
void mix(Run& run, std::size_t first, std::size_t second);

/// As far as the hero knows.
Target target_of(const Run& run, const Item& item);

}  // namespace mudlark::dungeon
