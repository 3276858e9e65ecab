#pragma once

#include "dungeon/state/run.hpp"

// A run in lines of text, for clients with no cursor and for screen readers.
namespace mudlark::dungeon {

/// Turns a line into keys, and gives each to `press_key`, which must press it. Returns why not, if
/// it means nothing.
std::string dictate(const Run& run, std::string_view line,
                    const std::function<void(std::string_view)>& press_key);

/// The messages of the last key.
Text fresh_messages(const Run& run);
/// The open question; or with none, what is round the hero.
Text situation(const Run& run);
Text status_prompt(const Run& run);

}  // namespace mudlark::dungeon
