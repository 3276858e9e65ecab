#pragma once

#include <optional>

#include "realm/model/room.hpp"

// Finding the way from one room to another.
namespace mudlark::realm {

/// The first step of a shortest path that avoids no-track rooms.
std::optional<Direction> first_step(const Room& from, const Room& to, bool through_doors);

}  // namespace mudlark::realm
