#pragma once

#include <optional>

#include "realm/actions/figures.hpp"

// The arithmetic of a blow, by the ruleset's formulas. Nothing here changes anyone.
namespace mudlark::realm {

/// What is wielded, if that is a weapon.
const Object* weapon_of(const Character& attacker);
/// The damage of one swing, or nothing if it misses. With no weapon, it is bare-handed.
std::optional<int> swing(const Character& attacker, const Object* weapon, const Character& victim);
/// Whether no blow or spell can hurt them.
bool is_invulnerable(const Character& victim);
/// What is left of some damage after the victim's defences.
int damage_taken(const Character& victim, const Character& attacker, int damage);

}  // namespace mudlark::realm
