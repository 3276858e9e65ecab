#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/timers.hpp"

// Delays logins after wrong passwords.
namespace mudlark::lobby {

/// Slows the guessing of passwords. A wrong one makes the next guess at that account wait, for
/// twice as long each time. It makes the next from that address wait too, but only briefly, since a
/// whole school may be there. A right one costs nobody anything, and clears its owner's failed
/// attempts.
class LoginThrottle {
 public:
  struct Guess {
    std::string account;
    std::string address;
    /// False once the guesser has gone.
    std::function<bool()> is_wanted;
    /// Called when it may be checked. `settle` must follow, though not from within this call.
    std::function<void()> check;
    /// Called instead, if it would have to wait too long.
    std::function<void()> refuse;
    Instant made;
  };

  LoginThrottle(Timers& timers, Duration longest_wait)
      : timers_(timers), longest_wait_(longest_wait) {}

  void submit(Guess guess);
  void settle(const std::string& account, const std::string& address, bool right);
  /// Forgets the accounts and addresses that have made no attempt for a while.
  void forget_old();

 private:
  /// The failures and the waiting attempts of one account, or of one address.
  struct Backoff {
    /// Counts a wrong guess, or clears earlier ones after a right guess. For an account, `other` is
    /// the guess's address; for an address, it is the account.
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
