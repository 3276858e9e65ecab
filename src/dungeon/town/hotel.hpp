#pragma once

#include "dungeon/state/run.hpp"

// Meals, beds, work and the bus.
namespace mudlark::dungeon {

Dialogue hotel(const Run& run);
/// Until 08:00, after which the hero is whole.
void sleep_the_night(Run& run);
/// Puts the hero in a city's streets, with all still to do there.
void move_to_city(Run& run, int city);

}  // namespace mudlark::dungeon
