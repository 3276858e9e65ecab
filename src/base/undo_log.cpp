#include "base/undo_log.hpp"

#include <memory>

namespace mudlark {

std::size_t UndoLog::begin() {
  ++depth_;
  start_epoch();
  return final_steps_ + steps_.size();
}

void UndoLog::end() {
  if (--depth_ > 0) return;
  barrier();
  stopped_ = false;
}

void UndoLog::take_back(std::size_t start) {
  const bool was_stopped = std::exchange(stopped_, true);
  for (; !steps_.empty() && final_steps_ + steps_.size() > start; steps_.pop_back()) {
    steps_.back()->run();
    std::destroy_at(steps_.back());
  }
  stopped_ = was_stopped;
  start_epoch();
  end();
}

void UndoLog::undo(std::size_t start, const std::exception& fault) {
  take_back(start);
  if (on_fault) on_fault(fault);
}

void UndoLog::barrier() {
  for (Step* step : steps_) std::destroy_at(step);
  final_steps_ += steps_.size();
  steps_.clear();
  memory_.release();
  start_epoch();
}

void UndoLog::stop() {
  barrier();
  stopped_ = depth_ > 0;
}

}  // namespace mudlark
