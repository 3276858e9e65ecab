#pragma once

#include <cstdint>

#include "asylum/content.hpp"
#include "asylum/files/game_folder.hpp"

// A simulated player, for measuring how long the game takes to win.
namespace mudlark::asylum {

struct BotResult {
  std::optional<int> days_to_escape;
  int deaths = 0;
  int keys = 0;
  int words = 0;  ///< That it was shown.
};

/// Plays the real game through its screens, a call a day, as a careful newcomer would: it does the
/// daily things, heals, buys what suits its level and stashes the rest. It never raids, and it
/// knows only what the game shows a player.
BotResult run_bot(GameFolder& game, const Content& content, std::uint64_t seed, int max_days);

}  // namespace mudlark::asylum
