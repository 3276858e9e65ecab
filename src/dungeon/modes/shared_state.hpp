#pragma once

#include <memory>

#include "base/undoable.hpp"
#include "dungeon/persistence/history.hpp"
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
  /// A copy to go back to if the turn throws. Every key needs one, so its memory is reused.
  std::shared_ptr<const Run> back_up(const Run& run);

  Hub& hub;
  Host& host;
  const Game& game;
  const Data& data;
  History history;
  UndoableMap<std::string, std::shared_ptr<ActiveRun>> active_runs;  ///< By account.
  UndoableMap<std::string, bool> lost_link;  ///< The accounts whose link dropped during a run.

 private:
  Dice dice_;
  std::shared_ptr<Run> backup_;
};

}  // namespace mudlark::dungeon
