#pragma once

#include "dungeon/state/run.hpp"

// Opens the menu of the building that the hero walks into.
namespace mudlark::dungeon {

/// Opens its dialogue, or says why it is shut.
void enter(Run& run, Building building);

}  // namespace mudlark::dungeon
