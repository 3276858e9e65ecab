#pragma once

#include "targets.hpp"

// The one reader of each target that goes on to use what it has read.
namespace mudlark::fuzz {

Reader world_player();
Reader trigger_player();
Reader program_player();
Reader client_player();
Reader dungeon_player();
Reader player_importer();
Reader layout_loader();
Reader draft_loader();

}  // namespace mudlark::fuzz
