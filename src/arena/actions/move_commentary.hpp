#pragma once

#include <string>
#include <string_view>

#include "arena/model/world.hpp"

// The lines that tell of a move, and of how it was answered. Their $ codes are not yet filled in.
namespace mudlark::arena {

std::string_view signal_line(World& world, Move move);
/// For a blow that had a signal. `ordinary` tells of the same blow without one.
std::string move_line(World& world, const Bout& bout, const Blow& blow, std::string_view ordinary);

}  // namespace mudlark::arena
