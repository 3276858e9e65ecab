#include "base/undoable.hpp"

#include <stdexcept>

#include <gmock/gmock.h>

#include "base/undoable_alarm.hpp"

namespace mudlark::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

class Undoing : public testing::Test {
 protected:
  void fail_after(const std::function<void()>& work) {
    EXPECT_FALSE(undo.attempt([&] {
      work();
      throw std::runtime_error("a slip");
    }));
  }
  void run_timers_until(Duration time) {
    while (const Timers::Task task = timers.take_next(Instant(time))) undo.attempt(task);
  }
  Timers::Task note_time() {
    return [this] { times.push_back(timers.now().time_since_epoch()); };
  }

  UndoLog undo;
  Timers timers{Instant()};
  std::vector<Duration> times;
};

TEST_F(Undoing, AnEditGoesBackToTheLastBarrier) {
  struct Purse {
    int coins = 0;
  };
  Undoable<Purse> purse(undo, {.coins = 1});
  fail_after([&] {
    edit(purse)->coins = 2;
    undo.barrier();
    edit(purse)->coins = 3;
    edit(purse)->coins = 4;
  });
  EXPECT_EQ(purse.coins, 2);
}

TEST_F(Undoing, AMapGetsBackWhatWasReplacedOrErased) {
  UndoableMap<int, char> map(undo);
  map.put(1, 'a');
  map.put(2, 'b');
  fail_after([&] {
    map.put(1, 'x');
    map.erase(2);
    map.put(3, 'y');
  });
  EXPECT_THAT(std::vector(map.begin(), map.end()), ElementsAre(Pair(1, 'a'), Pair(2, 'b')));
}

TEST_F(Undoing, AnAlarmKeepsItsOldTime) {
  UndoableAlarm alarm(timers, undo);
  alarm.set(5s, note_time());
  fail_after([&] { alarm.set(1s, note_time()); });
  fail_after([&] { alarm.cancel(); });
  run_timers_until(1min);
  EXPECT_THAT(times, ElementsAre(5s));
}

TEST_F(Undoing, AnAlarmWhoseTaskFailsWaitsLongerEachTimeAndThenFallsBack) {
  UndoableAlarm alarm(timers, undo);
  bool fell_back = false;
  const auto failing = [&] {
    note_time()();
    throw std::runtime_error("a slip");
  };
  alarm.set(10s, failing, [&] { fell_back = true; });
  run_timers_until(1min);
  EXPECT_THAT(times, ElementsAre(10s, 11s, 13s));
  EXPECT_TRUE(fell_back);
  EXPECT_FALSE(alarm.is_set());
}

}  // namespace
}  // namespace mudlark::test
