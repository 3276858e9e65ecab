#pragma once

#include "dungeon/state/run.hpp"

// Asks for choices that an item or a skill has paid for, such as what to identify.
namespace mudlark::dungeon {

/// Puts the first choice that the hero is owed, unless some other question is open.
void ask_pending_choice(Run& run);

}  // namespace mudlark::dungeon
