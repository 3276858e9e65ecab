#pragma once

#include "dungeon/state/run.hpp"

// The pages of help and information.
namespace mudlark::dungeon {

// These two parts of the help name no keys, so they are read in lines too.
std::string goal_of(const Run& run);
Text survival_advice();

Dialogue help_page(const Run& run);
Dialogue legend_page(const Run& run);
Dialogue character_page(const Run& run);
Dialogue kills_page(const Run& run);
Dialogue messages_page(const Run& run);
Dialogue view_page(const Run& run);
Dialogue overview_page(const Run& run);
/// The overview, drawn again at a scale that fits. Any other dialogue is returned as it is.
Dialogue fitted_to(int columns, const Run& run, Dialogue dialogue);
/// For a run that is over.
Dialogue last_page(const Run& run);

}  // namespace mudlark::dungeon
