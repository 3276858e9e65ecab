#pragma once

#include "dungeon/state/run.hpp"

// Turns a run into a stored record, and back.
namespace mudlark::dungeon {

/// All of a run that is in play, but for its open dialogues.
std::string snapshot_of(const Run& run);
/// Monsters that the data no longer has are left out. Throws if the text is damaged.
Run restore_snapshot(const Data& data, std::string_view text);
/// The same snapshot, as another account's. It needs no data, so the dungeon may be closed.
std::string with_player(std::string_view snapshot, const std::string& account);

}  // namespace mudlark::dungeon
