#pragma once

#include <algorithm>
#include <utility>

#include "net/clock.hpp"

// What connections share of the event loop: its time, and how fast input is coming.
namespace mudlark::net {

class Pace {
 public:
  Instant now() const { return clock_.now(); }

  /// Counts one input. Returns whether few have come in this tick, and in the last that had any.
  bool count_input(Instant tick) {
    if (std::exchange(tick_, tick) != tick) in_last_tick_ = std::exchange(in_tick_, 0);
    return std::max(++in_tick_, in_last_tick_) <= few_inputs;
  }

 private:
  static constexpr int few_inputs = 8;

  Clock clock_;
  Instant tick_;
  int in_tick_ = 0;
  int in_last_tick_ = 0;
};

}  // namespace mudlark::net
