#pragma once

#include <deque>
#include <functional>
#include <utility>

// Runs tasks one at a time, though each may take several turns.
namespace mudlark {

class SerialQueue {
 public:
  /// The task calls `finished` when it is over. It starts now, if no other is under way.
  void add(std::function<void()> task) {
    waiting_.push_back(std::move(task));
    if (waiting_.size() == 1) start();
  }

  void finished() {
    waiting_.pop_front();
    if (!waiting_.empty()) start();
  }

 private:
  void start() { std::exchange(waiting_.front(), nullptr)(); }

  std::deque<std::function<void()>> waiting_;  ///< The first is under way.
};

}  // namespace mudlark
