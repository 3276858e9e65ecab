#pragma once

#include "dungeon/state/run.hpp"

// What all the ways of hurting a monster share.
namespace mudlark::dungeon {

/// "the rat", or "something" if it is not seen.
std::string the(const Monster& monster);

/// The one roll for every attack, by anyone.
bool attack_hits(Run& run, int skill, int level, int plus, int ac);
/// How likely that is, from 0 to 1.
double hit_chance(const Run& run, int skill, int level, int plus, int ac);
double mean_of(Roll roll);
/// After the first of a weapon's slayings and brands that applies.
int with_slaying(const Item& weapon, const Monster& target, int damage);
/// Perhaps much more, in which case it says so.
int with_critical(Run& run, int damage, int weight, int plus);

/// Wakes it, and pays for its death if it dies. Returns whether it did.
bool damage_monster(Run& run, Monster& monster, int damage);
/// With no reward, and nothing left behind.
void remove_monster(Monster& monster);

/// What those habits drop, as a chest's contents do too.
void drop_loot(Run& run, Point at, Flags<Habit> habits, Treasure sort);

}  // namespace mudlark::dungeon
