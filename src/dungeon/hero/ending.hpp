#pragma once

#include "dungeon/state/run.hpp"

// Death, victory and the score.
namespace mudlark::dungeon {

Money score_of(const Run& run);
/// Nothing more happens after this. `fate` is a sentence with no stop.
void end_run(Run& run, std::string fate);
/// The city's boss is dead. In the last city, that is a win.
void beat_boss(Run& run, const Species& boss);
void win(Run& run, std::string_view film);
/// "150 m under Boise".
std::string describe_location(const Run& run);
/// "Killed by a rat, 150 m under Boise".
std::string describe_fate(const Run& run);

}  // namespace mudlark::dungeon
