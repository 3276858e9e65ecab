#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

bool has_trainer(Building store);
Dialogue training(const Run& run, Building store);

}  // namespace mudlark::dungeon
