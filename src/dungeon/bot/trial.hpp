#pragma once

#include "dungeon/state/run.hpp"

// Has the veteran play one whole run.
namespace mudlark::dungeon {

/// Shown each key, and the run as it was before that key.
using OnKey = std::function<void(const Run&, std::string_view key)>;

/// Plays from creation until a win, a death or the last day, or until the bot has plainly lost its
/// way. The seed also deals the class, each in turn.
Run play_trial(const Data& data, std::uint64_t seed, const OnKey& on_key = {});

}  // namespace mudlark::dungeon
