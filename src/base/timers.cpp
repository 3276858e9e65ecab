#include "base/timers.hpp"

#include <algorithm>

namespace mudlark {

Timers::Ticket Timers::at(Instant due, Task task) {
  const Ticket ticket{due, ++serial_};
  queue_.emplace(ticket, std::move(task));
  return ticket;
}

void Timers::every(Duration period, Task task) {
  after(period, [this, period, task = std::move(task)] {
    every(period, task);  // First, so that a task that throws still recurs.
    task();
  });
}

std::optional<Instant> Timers::next_due() const {
  if (queue_.empty()) return std::nullopt;
  return queue_.begin()->first.first;
}

Timers::Task Timers::take_next(Instant limit) {
  const auto due = next_due();
  if (!due || *due > limit) {
    now_ = std::max(now_, limit);
    return nullptr;
  }
  now_ = std::max(now_, *due);
  return std::move(queue_.extract(queue_.begin()).mapped());
}

}  // namespace mudlark
