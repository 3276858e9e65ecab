#pragma once

#include "dungeon/state/run.hpp"

// Monsters' ranged attacks and spells.
namespace mudlark::dungeon {

/// Casts something, if it is minded to and the hero is in reach. Returns whether it did.
bool try_casting(Run& run, Monster& monster);
void cast(Run& run, Monster& monster, Spell spell);

/// The average of those that it knows, when it has so much health.
double expected_damage_of_a_spell(const Hero& hero, const Species& species, int health);

}  // namespace mudlark::dungeon
