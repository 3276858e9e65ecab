#pragma once

#include "base/time.hpp"

// The server's real clock.
namespace mudlark::net {

/// Real time that never jumps, even if the system's clock is set.
class Clock {
 public:
  Instant now() const {
    return started_ +
           std::chrono::floor<Duration>(std::chrono::steady_clock::now() - steady_start_);
  }

 private:
  Instant started_ = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  std::chrono::steady_clock::time_point steady_start_ = std::chrono::steady_clock::now();
};

}  // namespace mudlark::net
