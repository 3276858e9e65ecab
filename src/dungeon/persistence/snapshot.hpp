#pragma once

#include "dungeon/state/run.hpp"

// Turns a run into a stored record, and back.
namespace mudlark::dungeon {

/// All of a run that is in play, but for its open dialogues.
std::string snapshot_of(const Run& run);
/// Monsters that the data no longer has are left out. Throws if the text is damaged.
Run restore_snapshot(const Data& data, std::string_view text);

}  // namespace mudlark::dungeon
