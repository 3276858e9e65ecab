#pragma once

#include "dungeon/state/run.hpp"

// The rented room, with its bed and cupboard.
namespace mudlark::dungeon {

/// What is stored there follows the hero from city to city, and waits if the rent lapses.
Dialogue apartment(const Run& run);

}  // namespace mudlark::dungeon
