#include "base/undoable_alarm.hpp"

#include <algorithm>

namespace mudlark {

void UndoableAlarm::set(Duration delay, Timers::Task task, Timers::Task fallback) {
  remember();
  arm(std::make_shared<Pending>(Pending{
      .due = timers_.now() + delay, .task = std::move(task), .fallback = std::move(fallback)}));
}

void UndoableAlarm::cancel() {
  if (!pending_) return;
  remember();
  arm(nullptr);
}

void UndoableAlarm::remember() {
  undo_.record([this, old = pending_] { arm(old); });
}

void UndoableAlarm::arm(std::shared_ptr<Pending> pending) {
  pending_ = std::move(pending);
  pending_ ? alarm_.set(pending_->due, [this] { ring(); }) : alarm_.cancel();
}

void UndoableAlarm::ring() {
  const std::shared_ptr<Pending> rung = std::exchange(pending_, nullptr);
  undo_.record([this, rung] {
    constexpr int max_doublings = 6;
    rung->due = timers_.now() + 1s * (1 << std::min(rung->failures++, max_doublings));
    arm(rung);
  });
  rung->fallback && rung->failures >= tries_before_fallback ? rung->fallback() : rung->task();
}

}  // namespace mudlark
