#pragma once

#include "dungeon/modes/main_menu.hpp"
#include "dungeon/persistence/autosave.hpp"
#include "dungeon/persistence/lore_store.hpp"

// A run that is being played on the server: it is saved, reported and watched.
namespace mudlark::dungeon {

class Watcher {
 public:
  virtual ~Watcher() = default;
  virtual MainMenu& own_menu() = 0;
  virtual void see_move() = 0;
  virtual void see_end(const Text& farewell) = 0;
};

/// The only way to change a run on the server, so that every key is journalled and can be undone.
class ActiveRun {
 public:
  /// Loads the account's run, or begins one. Nothing is stored until `resume`.
  ActiveRun(MainMenu& menu, RunKind kind);
  ActiveRun(const ActiveRun&) = delete;
  ActiveRun& operator=(const ActiveRun&) = delete;

  /// Once a mode that has been pushed holds this.
  void resume();

  const Run& run() const { return run_; }
  void press(std::string_view key);
  /// The same for a key that was pressed in a copy. `before` must equal the run as it is.
  void take_outcome(std::string_view key, std::shared_ptr<const Run> before, Run after);

  /// Saves the run, if it is not over, and stops listing it. Returns what to tell its player.
  Text stop();

  MainMenu& players_menu;
  UndoableMap<std::string, Watcher*> watchers;  ///< By account.

 private:
  void link_to_server();
  void prepare_undo(std::shared_ptr<const Run> backup = nullptr);
  /// Stores and reports what a key has done.
  void follow_key(std::string_view key, bool needs_snapshot);

  void pass_on_notices();
  void record_ending(std::string_view last_key);

  SharedState& shared_;
  Identity who_;
  Run run_;
  Autosave autosave_;
  LoreKeeper lore_;
  int keys_in_dialogue_ = 0;
  Text ending_text_;  ///< Once it is over: its place on the list of scores, and where its file is.
  std::uint64_t change_stamp_ = 0;
};

}  // namespace mudlark::dungeon
