#pragma once

#include "realm/interpreter/call.hpp"

// What `get` can find by touch, so that dying with one's only light is not the end of it.
namespace mudlark::realm {

/// For a player who cannot see: takes from their own corpse, or picks up a light that was left on
/// the floor, as one is when a corpse crumbles. Returns whether the words meant either.
bool get_by_touch(Call& call, const Selector& wanted, const Selector& source);

}  // namespace mudlark::realm
