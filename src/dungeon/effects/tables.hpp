#pragma once

#include "dungeon/effects/effect.hpp"

// Finds the effects of a kind of item, or of a class's skills.
namespace mudlark::dungeon {

/// By flag bit, from 0. Empty for a tval whose flags are not effects.
std::span<const Effect> item_effects(Tval tval);
/// By position in a block of skills.dat.
std::span<const Effect> skill_effects(Tval book);

}  // namespace mudlark::dungeon
