#pragma once

#include "dungeon/state/run.hpp"

// A store's menu, for buying and selling.
namespace mudlark::dungeon {

Dialogue store_menu(const Run& run, Building store);

}  // namespace mudlark::dungeon
