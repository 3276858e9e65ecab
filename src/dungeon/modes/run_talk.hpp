#pragma once

#include "dungeon/modes/active_run.hpp"

// Talk during a run: the lobby's, and that among its player and its watchers.
namespace mudlark::dungeon {

/// Returns whether the line was `say`, `hush`, a tell, `who` or the like.
bool talk(MainMenu& menu, const ActiveRun& active, std::string_view line);
/// The same where only talk is expected, so any other line is told what there is.
void talk_or_explain(MainMenu& menu, const ActiveRun& active, std::string_view line);

}  // namespace mudlark::dungeon
