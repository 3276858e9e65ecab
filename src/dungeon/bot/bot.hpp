#pragma once

#include "dungeon/bot/veteran.hpp"
#include "dungeon/state/run.hpp"

// A simulated player, for tests and benchmarks.
namespace mudlark::dungeon {

/// Plays by pressing keys, as anyone does.
class Bot {
 public:
  enum class PlayStyle : std::uint8_t {
    careful,   ///< Leaves everything to the veteran.
    reckless,  ///< Presses anything, and uses wizard mode, to reach the game's corners.
  };

  Bot(std::uint64_t seed, PlayStyle play_style) : dice_(seed) {
    if (play_style == PlayStyle::careful) veteran_.emplace(class_dealt_by(seed));
  }

  std::string next_key(const Run& run);

 private:
  using Keys = std::vector<std::string>;

  Keys plan(const Run& run);
  std::string reply(const Run& run, const Dialogue& dialogue);
  static Keys fight(const Run& run);
  Keys manage_inventory(const Run& run) const;
  Keys move_on(const Run& run) const;
  Keys random_keys(const Run& run);

  Dice dice_;
  std::optional<Veteran> veteran_;
  std::deque<std::string> planned_;
  int last_turn_ = 0;
  int idle_plans_ = 0;  ///< Since the clock last moved.
  int depth_ = 0;
  int arrived_ = 0;  ///< The turn on which it reached this depth.
};

}  // namespace mudlark::dungeon
