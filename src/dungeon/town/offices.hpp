#pragma once

#include "dungeon/state/run.hpp"

// The building that holds the hotel, bank, hospital, newspaper and apartment.
namespace mudlark::dungeon {

Dialogue offices(const Run& run);

}  // namespace mudlark::dungeon
