#pragma once

#include "realm/model/character.hpp"
#include "realm/ruleset/spell_ids.hpp"

// Laying a lasting effect on someone, and ending it.
namespace mudlark::realm {

void add_affect(const Character& character, Affect affect, Stacking stacking);
/// Silently ends a spell. Returns whether the character was under it.
bool dispel(const Character& character, std::string_view spell);

}  // namespace mudlark::realm
