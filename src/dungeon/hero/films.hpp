#pragma once

#include "dungeon/state/run.hpp"

// Shows the short animations that mark an event.
namespace mudlark::dungeon {

/// A film is only shown: whatever it tells of must happen whether it is watched or not.
void show_film(Run& run, std::string_view title);

}  // namespace mudlark::dungeon
