#include <gmock/gmock.h>

#include "lobby/login_throttle.hpp"

namespace mudlark::test {
namespace {

/// Guesses with no hashing behind them. Each takes 25 ms to check.
class Guessing : public testing::Test {
 protected:
  using Then = std::function<void()>;

  void guess(const std::string& account, const std::string& address, bool right, const Then& then,
             bool wanted = true) {
    const auto check = [=, this] {
      timers.after(25ms, [=, this] {
        throttle.settle(account, address, right);
        ++(right ? admitted : wrong);
        if (then) then();
      });
    };
    throttle.submit({account, address, [wanted] { return wanted; }, check,
                     [=, this] {
                       refused += right;
                       if (then) timers.after(100ms, then);
                     },
                     timers.now()});
  }
  void log_in(const std::string& account, const std::string& address) {
    guess(account, address, true, {});
  }
  /// One connection's worth of wrong guesses, for ever. With no account, each is at another.
  void attack(const std::string& address, const std::string& account = "") {
    guess(account.empty() ? std::to_string(++victims) : account, address, false,
          [=, this] { attack(address, account); });
  }
  void wait(Duration length) {
    const Instant until = timers.now() + length;
    while (const Timers::Task task = timers.take_next(until)) task();
  }

  Timers timers{from_millis(1'000'000'000)};
  lobby::LoginThrottle throttle{timers, 30s};
  int admitted = 0, wrong = 0, victims = 0;
  int refused = 0;  ///< Of the right ones.
};

TEST_F(Guessing, AnIPv6NetworkWaitsAsOneAddress) {
  guess("Ada", "2001:db8::1", false, {});
  wait(25ms);
  guess("Bea", "2001:db8::2", false, {});
  guess("Cal", "2001:db8:0:1::1", false, {});
  wait(500ms);
  EXPECT_EQ(wrong, 2);
  wait(1s);
  EXPECT_EQ(wrong, 3);
}

TEST_F(Guessing, AFewSlipsHoldUpASchoolForASecond) {
  for (int pupil = 0; pupil < 4; ++pupil) {
    wait(1s);
    guess(std::to_string(pupil), "school", false, {});
    wait(25ms);
  }
  ASSERT_EQ(wrong, 4);
  for (int pupil = 0; pupil < 8; ++pupil) log_in(std::to_string(pupil), "school");
  wait(1s + 8 * 25ms);
  EXPECT_EQ(admitted, 8);
}

TEST_F(Guessing, AWholeClassMaySlipAgainAndAgain) {
  for (int lesson = 1; lesson <= 5; ++lesson) {
    for (int pupil = 0; pupil < 30; ++pupil) {
      const std::string name = std::to_string(pupil);
      guess(name, "school", false, [this, name] { log_in(name, "school"); });
    }
    wait(35s);
    EXPECT_EQ(admitted, 30 * lesson);
  }
}

TEST_F(Guessing, AnAccountIsGuessedAtTwiceAMinuteFromHoweverManyPlaces) {
  for (int place = 0; place < 100; ++place) attack(std::to_string(place), "Ada");
  wait(32s);
  EXPECT_EQ(wrong, 6) << "after waits of 1, 2, 4, 8 and 16 seconds";
  wait(10min);
  EXPECT_EQ(wrong, 6 + 20);
}

TEST_F(Guessing, AnAddressGuessesEveryThreeSecondsAtHoweverManyAccounts) {
  for (int link = 0; link < 32; ++link) attack("lair");
  wait(1min);
  wrong = 0;
  for (int minute = 0; minute < 10; ++minute) {
    log_in("Mallory", "lair");  // That forgives nothing.
    wait(1min);
  }
  EXPECT_THAT(wrong, testing::AllOf(testing::Ge(190), testing::Le(200)));
}

TEST_F(Guessing, AGuesserCannotKeepAnOwnerOut) {
  for (int link = 0; link < 32; ++link) attack("lair", "Ada");
  wait(5min);
  log_in("Ada", "home");
  wait(31s);
  EXPECT_EQ(std::pair(admitted, refused), std::pair(1, 0));
  wrong = 0;
  wait(1min);
  EXPECT_LE(wrong, 2) << "nor does her login give the guesser a fresh start";
}

TEST_F(Guessing, AGuesserCannotKeepNeighboursOut) {
  for (int link = 0; link < 31; ++link) attack("proxy");
  wait(5min);
  log_in("Ada", "proxy");
  wait(100s);
  EXPECT_EQ(admitted, 1);
}

TEST_F(Guessing, ThoseWhoHangUpLeaveTheQueue) {
  guess("Ada", "school", false, {});
  wait(25ms);
  for (int call = 0; call < 500; ++call) guess(std::to_string(call), "school", false, {}, false);
  log_in("Bea", "school");
  wait(1s + 25ms);
  EXPECT_EQ(std::pair(admitted, wrong), std::pair(1, 1));
}

TEST_F(Guessing, IsForgottenAfterTenQuietMinutes) {
  for (int slip = 0; slip < 6; ++slip) guess("Ada", "home", false, {});
  wait(12min);
  throttle.forget_old();
  for (int slip = 0; slip < 2; ++slip) guess("Ada", "home", false, {});
  wait(1s + 50ms);
  EXPECT_EQ(wrong, 8);
}

}  // namespace
}  // namespace mudlark::test
