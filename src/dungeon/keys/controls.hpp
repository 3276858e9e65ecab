#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

/// Starts the questions that make a character.
void begin(Run& run);

/// The one way that a run changes. A key is named as FullScreen names them; the answer to a
/// question in words is `answer_key` and then all of the words.
void press(Run& run, std::string_view key);
inline constexpr char answer_key = ':';

/// What the run is waiting on, if it is not waiting for a command.
std::optional<Dialogue> open_dialogue(const Run& run);
std::optional<Point> direction_of(std::string_view key);

}  // namespace mudlark::dungeon
