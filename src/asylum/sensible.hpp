#pragma once

#include <cstdint>

#include "asylum/book.hpp"
#include "asylum/files/home.hpp"

namespace mudlark::asylum {

struct Career {
  std::optional<int> days_to_escape;
  int deaths = 0;
  int keys = 0;
  int words = 0;  ///< That it was shown.
};

/// Plays the real game through its screens, a call a day, as a careful newcomer would: it does the
/// daily things, heals, buys what suits its level and stashes the rest. It never raids, and it
/// knows only what the game shows a player.
Career play_sensibly(Home& home, const Book& book, std::uint64_t seed, int most_days);

}  // namespace mudlark::asylum
