#pragma once

#include "dungeon/state/run.hpp"

// The things that now and then befall a hero for no reason.
namespace mudlark::dungeon {

inline constexpr int event_kinds = 18;

void random_event(Run& run);
void trigger_event(Run& run, int which);
/// A few heavies, on behalf of the bank.
void send_collectors(Run& run);

}  // namespace mudlark::dungeon
