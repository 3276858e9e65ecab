#pragma once

#include "dungeon/dungeon.hpp"
#include "dungeon/saving/save.hpp"

namespace mudlark::dungeon {

/// Someone who is looking over a player's shoulder.
class Watcher {
 public:
  virtual ~Watcher() = default;
  virtual void see_move() = 0;
  /// The seat must not be used after this.
  virtual void see_end(const Text& farewell) = 0;
};

/// A run that is being played on the server: it is saved, reported and watched.
class Seat {
 public:
  /// Resumes the account's run, or begins one.
  Seat(Dungeon& dungeon, const Identity& who);
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;

  const Run& run() const { return run_; }
  void press(std::string_view key);
  /// Saves the run, if it is not over, and gives up the seat. Returns what to tell its player.
  Text rise();

  std::set<Watcher*> watchers;

 private:
  void pass_on_reports();

  Dungeon& dungeon_;
  Save save_;
  Run run_;
  int keys_in_dialogue_ = 0;
  std::optional<int> place_;  ///< On the list of scores.
};

}  // namespace mudlark::dungeon
