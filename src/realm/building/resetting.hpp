#pragma once

#include "realm/building/rights.hpp"
#include "realm/model/world.hpp"

// Loads a zone, so that its builder can try it.
namespace mudlark::realm::building {

/// A closed zone is emptied first, since a reset gives nothing new to a mob that is there already.
/// Throws Failure.
void reset_for_builder(World& world, const Builder& builder, const ZoneRecord& record);

}  // namespace mudlark::realm::building
