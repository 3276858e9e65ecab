#pragma once

#include "realm/model/character.hpp"
#include "realm/ruleset/spell_numbers.hpp"

// Laying a lasting effect on someone, and ending it.
namespace mudlark::realm {

/// What becomes of an affect of the same spell and stat that is already there.
enum class Stacking : std::uint8_t {
  replaces,
  lengthens,
  deepens,  ///< The amounts add up, as well as the hours.
  joins,    ///< It stays, and the new one is added beside it.
};

void add_affect(const Character& character, Affect affect, Stacking stacking);
/// Silently ends a spell. Returns whether the character was under it.
bool dispel(const Character& character, int spell);

}  // namespace mudlark::realm
