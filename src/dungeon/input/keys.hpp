#pragma once

#include "dungeon/state/run.hpp"

// Gives a key to a run: to its open dialogue, or else as a command.
namespace mudlark::dungeon {

/// Starts the questions that make a character.
void begin(Run& run);

/// The one way that a run changes. A key is named as FullScreen names them; the answer to a
/// question in words is `answer_key` and then all of the words; and a square has `key_for_square`.
void press(Run& run, std::string_view key);

/// Whether the key is a command or a click that would start a walk or a rest.
bool may_take_many_turns(const Run& run, std::string_view key);

}  // namespace mudlark::dungeon
