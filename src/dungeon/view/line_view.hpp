#pragma once

#include "dungeon/state/run.hpp"

// A run in lines of text, for clients with no cursor and for screen readers.
namespace mudlark::dungeon {

/// The messages of the last key.
Text fresh_messages(const Run& run);
/// The open question; or with none, what is round the hero.
Text describe_situation(const Run& run);
Text status_prompt(const Run& run);

}  // namespace mudlark::dungeon
