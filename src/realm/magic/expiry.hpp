#pragma once

#include "realm/model/character.hpp"

// How spells wear off.
namespace mudlark::realm {

/// Counts an hour off each affect, and tells of those that end.
void age_affects(const Character& character);

}  // namespace mudlark::realm
