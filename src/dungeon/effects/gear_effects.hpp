#pragma once

#include "dungeon/state/run.hpp"

// What can be done to the hero's things. Each returns whether it was seen to work.
namespace mudlark::dungeon {

/// The better a plus is, the likelier a try is to fail.
bool sharpen_weapon(Run& run, int tries_to_hit, int tries_to_damage);
bool harden_armour(Run& run, int tries);
bool spoil_weapon(Run& run);
bool spoil_armour(Run& run);
/// What is worn; with `everything`, the pack too.
bool uncurse(Run& run, bool everything);
void recharge(Run& run, std::size_t position, int strength);

}  // namespace mudlark::dungeon
