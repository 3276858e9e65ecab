#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "base/time.hpp"

// Schedules work for a later game time.
namespace mudlark {

/// The game's clock and its queue of things to do. It moves only when its owner moves it.
class Timers {
 public:
  using Task = std::function<void()>;
  /// Tasks that are due together run in the order they were set.
  using Ticket = std::pair<Instant, std::uint64_t>;

  explicit Timers(Instant start) : now_(start) {}

  Instant now() const { return now_; }
  Ticket at(Instant due, Task task);
  Ticket after(Duration delay, Task task) { return at(now_ + delay, std::move(task)); }
  void every(Duration period, Task task);
  /// Harmless if the task has run.
  void cancel(Ticket ticket) { queue_.erase(ticket); }

  std::optional<Instant> next_due() const;
  /// Moves the clock to the next task due by `limit` and hands it over; or to `limit`, if none is.
  Task take_next(Instant limit);

 private:
  Instant now_;
  std::uint64_t serial_ = 0;
  std::map<Ticket, Task> queue_;
};

/// At most one pending task, which is cancelled when its owner goes.
class Alarm {
 public:
  explicit Alarm(Timers& timers) : timers_(timers) {}
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm() { cancel(); }

  void set(Instant due, Timers::Task task) {
    cancel();
    ticket_ = timers_.at(due, std::move(task));
  }
  void cancel() {
    if (ticket_) timers_.cancel(*std::exchange(ticket_, std::nullopt));
  }

 private:
  Timers& timers_;
  std::optional<Timers::Ticket> ticket_;
};

}  // namespace mudlark
