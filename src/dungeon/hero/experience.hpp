#pragma once

#include "dungeon/state/run.hpp"

// Gaining and losing experience and levels.
namespace mudlark::dungeon {

/// One whole point, in the thousandths in which experience is gained.
inline constexpr std::int64_t experience_point = 1000;

/// What it takes to leave a level, which is not the highest.
int experience_to_leave(const Hero& hero, int level);
/// How far the hero is through a level, as a percentage.
int progress_of(const Hero& hero);
void gain_experience(Run& run, std::int64_t thousandths);
/// Levels go with it. It can be restored.
void lose_experience(Run& run, int points);
bool restore_experience(Run& run);

}  // namespace mudlark::dungeon
