#pragma once

#include "base/undoable_alarm.hpp"
#include "dungeon/persistence/recording.hpp"
#include "session/hub.hpp"

// Decides when a run in play is stored: its journal twice a second, and a snapshot now and then.
namespace mudlark::dungeon {

/// All that it does is undone with the turn.
class Autosave {
 public:
  Autosave(Hub& hub, const Run& run) : hub_(hub), run_(run), flush_(hub.timers, hub.undo) {}

  /// Before anything else, for a run that was loaded.
  void resume();
  /// After a key was pressed.
  void add_key(std::string_view key);
  /// The same, for a key whose outcome must be stored before it is shown.
  void add_key_and_snapshot(std::string_view key);
  void take_snapshot(Ledger::Urgency urgency = Ledger::Urgency::trailing);
  /// The key has ended the run.
  Replay archive(std::string_view key);

 private:
  void note(std::string_view key);

  Hub& hub_;
  const Run& run_;
  std::vector<std::string> journal_;
  UndoableAlarm flush_;
};

}  // namespace mudlark::dungeon
