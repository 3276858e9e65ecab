#pragma once

#include "dungeon/modes/active_run.hpp"

// Keeps a long walk or rest in the dungeon from holding up the rest of the server.
namespace mudlark::dungeon {

/// Works out on the dungeon's worker what one key does to a copy of a run. The session's input
/// waits meanwhile. If this is destroyed first, the key was never pressed.
class BackgroundKey {
 public:
  /// `then` is part of the turn in which the run takes the outcome.
  BackgroundKey(ActiveRun& active, std::function<void()> then);

  /// Returns false, and does nothing, if the key is a quick one or there is no worker.
  bool try_press(std::string_view key);

 private:
  struct Recipient {
    ActiveRun& active;
    std::function<void()> then;
  };

  std::shared_ptr<const Recipient> recipient_;
};

}  // namespace mudlark::dungeon
