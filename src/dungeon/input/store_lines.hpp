#pragma once

#include "dungeon/input/dry_run.hpp"

// `buy`, `sell` and `undo`, for those who play in lines.
namespace mudlark::dungeon {

bool is_store_verb(std::string_view word);
bool is_in_a_store(const Run& run);

/// A line that begins with such a verb, from any of a store's menus: "buy 3 patching".
Refusal plan_trade(DryRun& dry_run, std::string_view line);

}  // namespace mudlark::dungeon
