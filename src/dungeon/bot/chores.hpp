#pragma once

#include "dungeon/bot/plan.hpp"

// What the veteran does with its pack in a quiet moment.
namespace mudlark::dungeon {

/// Eating, studying, identifying, putting on what is better, or dropping what is least use.
std::optional<Plan> next_chore(const Observer& seen, const Sheet& sheet);

}  // namespace mudlark::dungeon
