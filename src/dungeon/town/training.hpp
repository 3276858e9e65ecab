#pragma once

#include "dungeon/state/run.hpp"

// The courses that some stores sell.
namespace mudlark::dungeon {

bool has_trainer(Building store);
Dialogue training(const Run& run, Building store);

}  // namespace mudlark::dungeon
