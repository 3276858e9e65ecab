#pragma once

#include "dungeon/modes/main_menu.hpp"

// The menu's commands that look back: scores, morgue files, replays and remembered monsters.
namespace mudlark::dungeon {

inline constexpr std::string_view spoiler_refusal =
    "That is today's daily run. You may see it once your own try is over, or tomorrow.";

/// `which` is empty, "daily", or the date of a daily run.
void show_scores(MainMenu& menu, std::string_view which);
// For these two, `which` is a run's number, or a player's name for their latest.
void show_morgue(MainMenu& menu, std::string_view which);
void start_replay(MainMenu& menu, std::string_view which);
void show_monsters(MainMenu& menu, std::string_view name);

}  // namespace mudlark::dungeon
