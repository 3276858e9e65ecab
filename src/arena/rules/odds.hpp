#pragma once

#include <string_view>

#include "arena/rules/melee.hpp"

// Estimates who will win. No dice are rolled, so better kit never gives worse odds by luck.
namespace mudlark::arena {

/// From 0 to 1, for a duel in which each answers signals by their reflexes, and yields by their
/// nerve.
double chance_of_winning(const Fighter& one, const Fighter& other);
/// Such a chance in words, from "make a will" to "easy".
std::string_view prospects(double chance);

}  // namespace mudlark::arena
