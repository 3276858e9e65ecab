#pragma once

#include <cstdint>

#include "asylum/content.hpp"
#include "asylum/files/game_folder.hpp"

// A simulated player, for measuring how long the game takes to win.
namespace mudlark::asylum {

/// A careful player keeps to the front of the closet. A bold one goes to the back when it is in
/// full health, and puts off healing to keep up a streak.
enum class Temper : std::uint8_t { careful, bold };

struct BotResult {
  std::optional<int> days_to_escape;
  int deaths = 0;
  int keys = 0;
  int words = 0;  ///< That it was shown.
};

/// Plays the real game through its screens, a call a day, as a newcomer would: it does the
/// daily things, follows the story, tries each kind of answer to events, heals, buys what suits its
/// level and stashes the rest. It never raids, and it knows only what the game shows a player.
BotResult run_bot(GameFolder& game, const Content& content, Temper temper, std::uint64_t seed,
                  int max_days);

}  // namespace mudlark::asylum
