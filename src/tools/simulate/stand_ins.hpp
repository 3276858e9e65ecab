#pragma once

#include "formats/circle/lib.hpp"

// Placeholder records, so that a zone can be simulated without its world.
namespace mudlark::tools {

/// Adds a blank record for each mob, object, room and door that the zones name and the world lacks.
void add_stand_ins(circle::Lib& lib);

}  // namespace mudlark::tools
