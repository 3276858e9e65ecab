#pragma once

#include "realm/model/character.hpp"

// Tells a player when their class, race or skills leave the ruleset, and when those come back.
namespace mudlark::realm {

void report_missing_rules(const Character& player);

}  // namespace mudlark::realm
