#pragma once

#include <memory>

#include "base/serial_queue.hpp"
#include "realm/loading/amendment.hpp"
#include "realm/persistence/autosave.hpp"
#include "session/game.hpp"

// Applies a world's edited files to the running game.
namespace mudlark::realm {

/// What the reader made of the files.
struct Reread {
  std::unique_ptr<LoadedWorld> loaded;
  std::vector<std::string> objections;
  std::vector<std::string> remarks;
};

class Reloader {
 public:
  /// It replaces `loaded`. `reader` runs the slow parts.
  Reloader(World& world, Hub& hub, Worker& reader, std::unique_ptr<LoadedWorld>& loaded,
           FloorStore& floors, Autosave& autosave)
      : world_(world),
        hub_(hub),
        reader_(reader),
        loaded_(loaded),
        floors_(floors),
        autosave_(autosave) {}

  /// Reads the files off the game's thread, and then applies them: all of them, or none if they
  /// have errors that the running world has not. The log is told, and so is `then`.
  void start(const Game::Reloaded& then);

  /// Puts another world in the place of the running one. Returns how many zones were reset.
  int apply(std::unique_ptr<LoadedWorld> next);
  void apply(Amendment amendment);

  const LoadedWorld& running() const { return *loaded_; }

  /// Only its tasks may change the running world's records. So a task's job may read them on a
  /// worker.
  SerialQueue queue;
  /// For the mistakes that only a running realm can see.
  std::function<void(const LoadedWorld&, Diagnostics&)> check;

 private:
  void conclude(Reread& reread, const Game::Reloaded& then);
  std::vector<std::string> objections_to(const LoadedWorld& next) const;
  void free_elsewhere(std::unique_ptr<LoadedWorld> world);
  void evacuate(const Room& room);

  World& world_;
  Hub& hub_;
  Worker& reader_;
  std::unique_ptr<LoadedWorld>& loaded_;
  FloorStore& floors_;
  Autosave& autosave_;
  bool is_reading_ = false;
};

}  // namespace mudlark::realm
