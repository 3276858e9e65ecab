#pragma once

#include "dungeon/state/run.hpp"

// Checks a run for states that the rules should never reach.
namespace mudlark::dungeon {

/// What is wrong with a run between two keys. It should be nothing.
std::vector<std::string> audit(const Run& run);

}  // namespace mudlark::dungeon
