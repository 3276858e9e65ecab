#pragma once

#include "realm/persistence/floor_store.hpp"

// An orphan is a player's item whose record has left the world. It is kept until the record
// returns.
namespace mudlark::realm {

/// Tells a player what a builder's edits have done to their things, and to those in their house,
/// since they were last told.
void report_orphans(const World& world, const FloorStore& floors, const Character& owner);

}  // namespace mudlark::realm
