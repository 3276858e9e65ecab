#pragma once

#include <memory>

#include "base/undoable.hpp"
#include "dungeon/persistence/history.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "session/game.hpp"
#include "session/hub.hpp"

// What all of a server's dungeon players share. Changes to it are undone with the turn.
namespace mudlark::dungeon {

class ActiveRun;

class SharedState {
 public:
  SharedState(Hub& its_hub, Host& its_host, const Game& its_game, const Data& its_data,
              std::uint64_t seed);

  std::uint64_t next_seed();
  int today() const { return day_of(hub.timers.now()); }
  /// Whether seeing a run of that day would tell an account what its own daily run still holds.
  bool would_spoil(std::optional<int> daily, const std::string& account) const;
  /// A copy to go back to if the turn throws. Every key needs one, so its memory is reused.
  std::shared_ptr<const Run> back_up(const Run& run);

  Hub& hub;
  Host& host;
  const Game& game;
  const Data& data;
  History history;
  UndoableMap<std::string, std::shared_ptr<ActiveRun>> active_runs;  ///< By account.
  /// The accounts whose link dropped during a run.
  UndoableMap<std::string, std::optional<RunKind>> lost_link;
  Worker* worker = nullptr;  ///< If set, it presses the keys that may take many turns.
  /// If set, it is given each morgue file to write, and returns what to tell the player.
  std::function<std::string(int number, const EndedRun&)> write_morgue_file;

 private:
  Dice dice_;
  std::shared_ptr<Run> backup_;
};

}  // namespace mudlark::dungeon
