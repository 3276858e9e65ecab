#pragma once

#include "realm/model/character.hpp"

// Saving throws.
namespace mudlark::realm {

/// What a roll of 0 to 99 must beat. `kind` is one of the five saving stats.
int saving_target(const Character& victim, Stat kind, const Character& attacker);

/// Whether `victim` is protected from those of `attacker`'s alignment.
bool is_warded_against(const Character& victim, const Character& attacker);

}  // namespace mudlark::realm
