#pragma once

#include "realm/world/character.hpp"

namespace mudlark::realm {

/// The spells that other rules know by number.
namespace spell {
constexpr int armour = 1;
constexpr int blindness = 4;
constexpr int burning_hands = 5;
constexpr int chill_touch = 8;
constexpr int colour_spray = 10;
constexpr int curse = 17;
constexpr int dispel_evil = 22;
constexpr int energy_drain = 25;
constexpr int fireball = 26;
constexpr int invisibility = 29;
constexpr int lightning_bolt = 30;
constexpr int magic_missile = 32;
constexpr int poison = 33;
constexpr int shocking_grasp = 37;
constexpr int sleep = 38;
}  // namespace spell

/// What becomes of an affect of the same spell and stat that is already there.
enum class Stacking : std::uint8_t {
  replaces,
  lengthens,
  deepens,  ///< The amounts add up, as well as the hours.
  joins,    ///< It stays, and the new one is added beside it.
};

void add_affect(Character& character, Affect affect, Stacking stacking);
/// Silently ends a spell. Returns whether the character was under it.
bool dispel(Character& character, int spell);
/// Counts an hour off each affect, and tells of those that end.
void age_affects(Character& character);

}  // namespace mudlark::realm
