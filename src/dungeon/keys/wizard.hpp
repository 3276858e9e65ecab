#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// For staff. Each use is reported, and counted against the run's score.
void offer_wizardry(Run& run);

}  // namespace mudlark::dungeon
