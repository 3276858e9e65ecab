#pragma once

#include "dungeon/state/run.hpp"

// Moves the time of day, and runs what happens on the hour.
namespace mudlark::dungeon {

/// Moves the clock, with the stores' deliveries and the bank's interest. Nobody acts.
void pass_time(Run& run, int turns);
/// The same, indoors: the hero comes out with nothing left that would have worn off.
void pass_time_indoors(Run& run, int turns);
int turns_until(const Run& run, int hour);
}  // namespace mudlark::dungeon
