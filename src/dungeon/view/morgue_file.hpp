#pragma once

#include "dungeon/state/run.hpp"

// The account of an ended run.
namespace mudlark::dungeon {

/// The hero, their belongings with all secrets told, their kills and the last messages. It names
/// neither the hero nor the player, who may be renamed.
std::string morgue_report(const Run& run);
/// What was round the hero at the end.
std::string morgue_map(const Run& run);

}  // namespace mudlark::dungeon
