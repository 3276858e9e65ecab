#pragma once

#include "dungeon/state/run.hpp"

// The hero's hand-to-hand attacks.
namespace mudlark::dungeon {

int blows_of(const Hero& hero);
/// A turn's blows.
void melee_attack(Run& run, Monster& monster);
/// Returns whether that took a turn.
bool go_berserk(Run& run);

}  // namespace mudlark::dungeon
