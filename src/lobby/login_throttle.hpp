#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/timers.hpp"

namespace mudlark::lobby {

/// Slows the guessing of passwords. A wrong one makes the next guess at that account wait, for
/// twice as long each time. It makes the next from that address wait too, but only briefly, since a
/// whole school may be there. A right one costs nobody anything, and forgives its owner's slips.
class LoginThrottle {
 public:
  struct Guess {
    std::string account;
    std::string address;
    /// False once the guesser has gone.
    std::function<bool()> is_wanted;
    /// Its turn has come. `settle` must follow, though not from within this call.
    std::function<void()> check;
    /// It would have to wait for too long.
    std::function<void()> refuse;
    Instant made;
  };

  LoginThrottle(Timers& timers, Duration longest_wait)
      : timers_(timers), longest_wait_(longest_wait) {}

  void submit(Guess guess);
  void settle(const std::string& account, const std::string& address, bool right);
  /// Forgives those that have been quiet for a while.
  void forget_old();

 private:
  /// That of an account, or of an address.
  struct Backoff {
    /// Counts or forgives a guess. `other` is its address at an account's gate, and the reverse.
    void note(const std::string& other, bool right);

    std::map<std::string, int> wrong_by_other;
    int wrong = 0;
    int checking = 0;
    Instant opens;
    std::vector<Guess> waiting;
  };
  using Backoffs = std::map<std::string, Backoff>;

  void delay(Backoffs& backoffs, const std::string& key, Duration wait);
  void retry_waiting(Backoffs& backoffs, const std::string& key);

  Timers& timers_;
  Duration longest_wait_;
  Backoffs accounts_;
  Backoffs addresses_;
};

}  // namespace mudlark::lobby
