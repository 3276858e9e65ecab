#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

Dialogue offices(const Run& run);

}  // namespace mudlark::dungeon
