#pragma once

#include <memory>

#include "base/timers.hpp"
#include "base/undo_log.hpp"

// A timer that takes part in the undoing of a turn.
namespace mudlark {

/// An Alarm whose setting and cancelling are undone with the turn. If its own task is undone, it
/// rings again after a second, and then after longer and longer waits. It must outlive the turn.
class UndoableAlarm {
 public:
  static constexpr int tries_before_fallback = 3;

  UndoableAlarm(Timers& timers, UndoLog& undo) : timers_(timers), undo_(undo), alarm_(timers) {}

  /// `fallback`, if there is one, takes the place of a task that keeps failing.
  void set(Duration delay, Timers::Task task, Timers::Task fallback = nullptr);
  void cancel();
  bool is_set() const { return pending_ != nullptr; }

 private:
  struct Pending {
    Instant due;
    Timers::Task task;
    Timers::Task fallback;
    int failures = 0;
  };

  void remember();
  void arm(std::shared_ptr<Pending> pending);
  void ring();

  Timers& timers_;
  UndoLog& undo_;
  Alarm alarm_;
  std::shared_ptr<Pending> pending_;
};

}  // namespace mudlark
