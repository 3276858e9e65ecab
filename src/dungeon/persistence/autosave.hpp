#pragma once

#include "base/undoable_alarm.hpp"
#include "dungeon/state/run.hpp"
#include "session/hub.hpp"

// Decides when a run in play is stored: its journal twice a second, and a snapshot now and then.
namespace mudlark::dungeon {

/// All that it does is undone with the turn.
class Autosave {
 public:
  Autosave(Hub& hub, const Run& run) : hub_(hub), run_(run), flush_(hub.timers, hub.undo) {}

  /// After a key was pressed.
  void add_key(std::string_view key);
  void take_snapshot(Ledger::Urgency urgency = Ledger::Urgency::trailing);
  /// The run is over.
  void archive();

 private:
  Hub& hub_;
  const Run& run_;
  std::vector<std::string> journal_;
  UndoableAlarm flush_;
};

}  // namespace mudlark::dungeon
