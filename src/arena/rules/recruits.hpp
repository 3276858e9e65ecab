#pragma once

#include <cstdint>
#include <vector>

#include "arena/rules/stable.hpp"

// Those who offer themselves to a stable, and what they cost to take on and to drill.
namespace mudlark::arena {

/// The same noble is offered the same three all day. They have no foes yet.
std::vector<StableFighter> recruits_for(std::int64_t noble_number, Day day);
int signing_fee(const StableFighter& recruit);
int drill_fee(const StableFighter& fighter);

}  // namespace mudlark::arena
