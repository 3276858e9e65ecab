#pragma once

#include "dungeon/state/run.hpp"

// Turns typed words into keys, for those who play in lines.
namespace mudlark::dungeon {

/// Turns a line into keys, and gives each to `press_key`, which must press it. Returns why not, if
/// it means nothing.
std::string press_keys_for_line(const Run& run, std::string_view line,
                                const std::function<void(std::string_view)>& press_key);

}  // namespace mudlark::dungeon
