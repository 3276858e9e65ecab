#pragma once

#include "dungeon/state/run.hpp"

// The hero's hand-to-hand attacks.
namespace mudlark::dungeon {

int blows_of(const Hero& hero);
/// In a turn, on average, leaving out luck such as critical hits.
double expected_melee_damage(const Run& run, const Species& target);
/// A turn's blows.
void melee_attack(Run& run, Monster& monster);
/// Returns whether that took a turn.
bool go_berserk(Run& run);

}  // namespace mudlark::dungeon
