#pragma once

#include "dungeon/state/run.hpp"

// Monsters' melee attacks, and their side effects.
namespace mudlark::dungeon {

/// A monster's blows at the hero.
void attack_hero(Run& run, Monster& monster);
/// Its blows at another monster, which only wound.
void attack_monster(Run& run, const Monster& monster, Monster& target);
/// One blow that has landed.
void suffer_blow(Run& run, Monster& monster, const boss::Attack& attack);

/// What all its blows do to the hero in one action, on average.
double expected_damage_of_blows(const Run& run, const Species& species);
bool can_paralyse(const Species& species);
/// Whether it has no spells, and its blows do nothing but damage.
bool only_hurts(const Species& species);

}  // namespace mudlark::dungeon
