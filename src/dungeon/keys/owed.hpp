#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// Puts the first choice that the hero is owed, unless some other question is open.
void settle_owed(Run& run);

}  // namespace mudlark::dungeon
