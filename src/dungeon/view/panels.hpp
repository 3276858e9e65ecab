#pragma once

#include "dungeon/state/run.hpp"

// The parts of the screen round the map.
namespace mudlark::dungeon {

/// The hero, and then a legend of what is in view.
Text side_panel(const Run& run, int width, int rows);
/// The latest messages. Those of the last key are bright, and may take a few rows more.
std::vector<Text> message_log(const Run& run, int width, int rows);
/// The keys that are of most use just now.
std::string hints(const Run& run, const std::optional<Dialogue>& dialogue);
/// Hints, which two spaces part, on as many rows as they need. Each key is in the colour of keys.
std::vector<Text> hint_rows(std::string_view all, int width);

}  // namespace mudlark::dungeon
