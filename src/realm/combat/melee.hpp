#pragma once

#include <optional>

#include "base/dice.hpp"
#include "realm/model/character.hpp"
#include "realm/model/object.hpp"

// The arithmetic of a blow. Nothing here changes anyone.
namespace mudlark::realm {

constexpr int max_damage = 100;

int thac0(const Character& attacker);
/// From 100, for the naked, down to -100.
int armour_class(const Character& defender);

/// What is wielded, if that is a weapon.
const Object* weapon_of(const Character& attacker);
/// The damage of one swing, or nothing if it misses. With no weapon, it is bare-handed.
std::optional<int> swing(const Character& attacker, const Object* weapon, const Character& victim,
                         Dice& dice);
/// Whether no blow or spell can hurt them.
bool is_invulnerable(const Character& victim);
/// What is left of some damage after sanctuary and the cap.
int damage_taken(const Character& victim, int damage);

int backstab_multiplier(int level);

}  // namespace mudlark::realm
