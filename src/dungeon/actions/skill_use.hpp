#pragma once

#include "dungeon/state/run.hpp"

// Studying skills, and using them.
namespace mudlark::dungeon {

/// Learns what is due, and asks which if there is a choice.
void study(Run& run);
/// Pays for a skill and tries it. The first success brings experience.
void use_skill(Run& run, int skill, Point aim);

}  // namespace mudlark::dungeon
