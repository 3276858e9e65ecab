#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

Dialogue store_counter(const Run& run, Building store);

}  // namespace mudlark::dungeon
