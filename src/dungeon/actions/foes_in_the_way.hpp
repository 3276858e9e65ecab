#pragma once

#include "dungeon/state/run.hpp"

// What the keys that take many steps do about a foe in their path.
namespace mudlark::dungeon {

/// One that the hero can see.
const Monster* foe_at(const Run& run, Point at);
/// A key that is pressed again and again must not fight to the death, so this stops at half health.
void attack_if_healthy(Run& run, const Monster& foe);
/// Only a foe that was in the way when the key was pressed is attacked.
bool is_blocked(Run& run, Point at, bool is_first_step = false);

}  // namespace mudlark::dungeon
