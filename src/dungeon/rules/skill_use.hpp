#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// Pays for a skill and tries it. The first success brings experience.
void use_skill(Run& run, int skill, Point aim);

}  // namespace mudlark::dungeon
