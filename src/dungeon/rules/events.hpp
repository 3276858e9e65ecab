#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

inline constexpr int event_kinds = 18;

void random_event(Run& run);
void stage_event(Run& run, int which);
/// A few heavies, on behalf of the bank.
void send_collectors(Run& run);

}  // namespace mudlark::dungeon
