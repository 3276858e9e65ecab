#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// Opens its dialogue, or says why it is shut.
void enter(Run& run, Building building);

}  // namespace mudlark::dungeon
