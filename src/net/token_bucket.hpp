#pragma once

#include <algorithm>
#include <chrono>

// A rate limiter.
namespace mudlark::net {

/// A token bucket that fills at `per_second` and holds at most `burst`. It stores only the time at
/// which it will be full again, so it needs no timer.
class TokenBucket {
 public:
  using Clock = std::chrono::steady_clock;

  TokenBucket(double per_second, double burst) : per_second_(per_second), burst_(time_for(burst)) {}

  void spend(double amount, Clock::time_point now) {
    full_at_ = std::max(full_at_, now) + time_for(amount);
  }
  /// When there will be something to spend. That may be in the past.
  Clock::time_point next() const { return full_at_ - burst_ + Clock::duration(1); }
  bool is_full(Clock::time_point now) const { return full_at_ <= now; }

 private:
  Clock::duration time_for(double amount) const {
    return std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(amount / per_second_));
  }

  double per_second_;
  Clock::duration burst_;
  Clock::time_point full_at_;
};

}  // namespace mudlark::net
