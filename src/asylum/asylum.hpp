#pragma once

#include "asylum/visit.hpp"

// The door game's entry point.
namespace mudlark::asylum {

/// One call, from the title to the goodbye, the time limit or the hang-up.
/// Throws Failure, having apologised to the caller, if the game's files will not do.
void play(const DoorContext& context);

}  // namespace mudlark::asylum
