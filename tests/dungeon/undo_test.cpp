#include "dungeon/dungeon_server.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "support/fault_injection.hpp"

// A turn of the dungeon that throws at any point leaves no trace.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class DungeonUndo : public DungeonServer {
 protected:
  DungeonUndo() { game_server.expects_faults = true; }

  /// Every run in play, and all that is in the ledger.
  std::string state() {
    std::string text;
    for (const auto& [account, active] : shared().active_runs) {
      text +=
          fmt::format("{} {} {} {}\n", ordinal(active->run().stage), active->run().dialogues.size(),
                      active->watchers.size(), snapshot_of(active->run()));
    }
    for (const char* kind : {"dungeon.run", "dungeon.journal", "dungeon.grave", "dungeon.annals",
                             "dungeon.player", "dungeon.recording", "dungeon.morgue",
                             "dungeon.replay", "dungeon.lore", "dungeon.daily"}) {
      for (const auto& [key, record] : game_server.hub().ledger.shelf(kind)) text += record + "\n";
    }
    return text + fmt::format("{} {}", shared().history.news().size(),
                              shared().history.scores().rows.size());
  }

  /// Fails `action` at seeded points, ever further in, until it gets to its end. Nobody may see
  /// `outcome` before then.
  void fail_until_done(const std::string& name, const std::string& outcome,
                       const std::function<void()>& action) {
    SCOPED_TRACE(outcome);
    const std::string before = state();
    const auto attempt = [&](std::size_t nth, const std::function<void()>& work) {
      for (auto& [account, one] : windows) one.seen.clear();
      game_server.logged = {""};
      const AllocationFault fault(game_server.hub().undo, nth);
      work();
      game_server.settle();
      return std::pair(fault.fired(), fault.counted());
    };
    const auto expect_no_trace = [&](std::size_t nth) {
      ASSERT_TRUE(state() == before) << nth;
      for (const auto& [account, one] : windows)
        ASSERT_THAT(one.seen, Not(HasSubstr(outcome))) << account << ", " << nth;
      ASSERT_THAT(game_server.logged.back(), HasSubstr(name + " was undone")) << nth;
    };
    const auto fail_at_end = [&] {
      game_server.hub().turn(window(name).session.get(), [&] {
        action();
        throw std::bad_alloc();
      });
    };
    // The first time makes the backup's memory, which would shift every later point.
    attempt(0, fail_at_end);
    const std::size_t allocations = attempt(0, fail_at_end).second;
    ASSERT_NO_FATAL_FAILURE(expect_no_trace(0));

    constexpr std::size_t points = 20;
    std::size_t nth = 1;
    for (; attempt(nth, action).first; nth += 1 + dice.index(1 + 2 * allocations / points))
      ASSERT_NO_FATAL_FAILURE(expect_no_trace(nth));
    EXPECT_GT(nth, 1U);
    EXPECT_THAT(window(name).seen, HasSubstr(outcome));
  }

  void fail_key(const std::string& name, std::string_view key, const std::string& outcome) {
    fail_until_done(name, outcome, [&] { window(name).session.get()->receive_key(key); });
  }
  void fail_line(const std::string& name, std::string_view line, const std::string& outcome) {
    fail_until_done(name, outcome, [&] { window(name).session.get()->receive(line); });
  }

  Dice dice{17};
};

TEST_F(DungeonUndo, AKeyThatFailsIsNeitherPlayedNorJournalled) {
  dungeon::Run expected = new_run(own_data(), 1);
  expected.hero.cash = 5000;
  store_snapshot(game_server.hub().ledger, expected);
  type("Ada", {"play"});
  type("Bob", {"watch"});
  type("Lin", {"watch"});
  // A copy of the run, which no server and no fault comes near, is given each key once.
  expected = run("Ada");
  const auto press_both = [&](std::string_view key, const std::string& outcome = "") {
    outcome.empty() ? void(keys("Ada", {key})) : fail_key("Ada", key, outcome);
    press(expected, key);
    ASSERT_TRUE(snapshot_of(run("Ada")) == snapshot_of(expected)) << key;
  };

  press_both("E", "You eat");
  press_both("d");
  press_both("a", "You put down");
  for (int tried = 0; tried < 9 && expected.dialogues.empty(); ++tried) {
    press_both("_");
    press_both("a");
  }
  press_both("a", "You buy");
  EXPECT_LT(expected.hero.cash, 5000);
  press_both("escape");

  wait(1s);
  crash();
  type("Ada", {"play"});
  EXPECT_EQ(run("Ada").keys, expected.keys);
  EXPECT_EQ(run("Ada").hero.cash, expected.hero.cash);
  EXPECT_EQ(run("Ada").hero.pack, expected.hero.pack);
  EXPECT_EQ(run("Ada").level.floor_items.size(), expected.level.floor_items.size());
}

TEST_F(DungeonUndo, ADeathThatFailsIsNeitherShownNorScored) {
  store_snapshot(game_server.hub().ledger, doomed_run());
  type("Ada", {"play"});
  type("Bob", {"watch"});
  fail_key("Ada", "5", "Killed by poison");
  EXPECT_THAT(window("Bob").seen, HasSubstr("Killed by poison"));
  fail_key("Ada", "enter", "number 1 on the list");
  crash();
  EXPECT_EQ(shared().history.scores().rows.size(), 2U);
  EXPECT_EQ(shared().history.news().size(), 1U);
  window("Root");
  fail_line("Root", "restore ada", "That makes 1 restore");
}

TEST_F(DungeonUndo, AModeThatFailsToStartOrToStopIsNotListed) {
  start("Ada");
  keys("Ada", {"E", "5"});
  const auto before = standing("Ada");
  wait(1s);
  crash();

  // There is a journal to replay, and a fault in doing so must not lose it.
  window("Ada");
  fail_line("Ada", "play", "You are back");
  EXPECT_TRUE(standing("Ada") == before);
  for (const char* name : {"Bob", "Lin"}) {
    window(name);
    fail_until_done(name, name == std::string("Lin") ? "Enter stops" : "Any key stops",
                    [&] { window(name).session.get()->receive("watch ada"); });
  }
  keys("Ada", {"Q"});
  fail_key("Ada", "s", "is saved");
  EXPECT_THAT(window("Bob").seen, HasSubstr("Ada has stopped playing"));
  EXPECT_THAT(window("Lin").seen, HasSubstr("Ada has stopped playing"));
  EXPECT_TRUE(shared().active_runs.empty());
}

TEST_F(DungeonUndo, ADailyTryThatFailsIsNotUsedUp) {
  window("Ada");
  fail_line("Ada", "daily", "best quality");
  keys("Ada", {"a", "f", "a", "*"});
  fail_key("Ada", "enter", "runs this town");
  EXPECT_TRUE(shared().history.has_tried(shared().today(), "Ada"));
  keys("Ada", {"Q", "R"});
  fail_key("Ada", "Y", "Retired");
  EXPECT_EQ(shared().history.scores(shared().today()).rows.size(), 2U);
  EXPECT_EQ(shared().history.morgue.all().size(), 1U);
}

TEST_F(DungeonUndo, AKillThatFailsIsRememberedOnce) {
  store_snapshot(game_server.hub().ledger, run_beside_a_rat());
  type("Ada", {"play"});
  fail_key("Ada", "l", "dies");
  EXPECT_EQ(run("Ada").lore->at("basement rat").beaten, 1);
}

TEST_F(DungeonUndo, WordsAndReplaysThatFailAreNotShown) {
  start("Ada");
  type("Lin", {"watch"});
  fail_line("Lin", "say mind the goose", "mind the goose");
  keys("Ada", {"E", "Q", "R", "Y", "enter"});
  fail_line("Lin", "replay 1", "Replay of Ada");
  fail_line("Lin", "", "You eat");
  fail_line("Ada", "replay 1", "Replay of Ada");
  fail_key("Ada", ".", "You eat");
}

TEST_F(DungeonUndo, AJournalThatFailsToBeWrittenIsWrittenLater) {
  start("Ada");
  wait(1s);
  keys("Ada", {"E"});
  const auto before = standing("Ada");
  {
    const AllocationFault fault(game_server.hub().undo, 1);
    wait(500ms);
    ASSERT_TRUE(fault.fired());
  }
  wait(2s);
  crash();
  type("Ada", {"play"});
  EXPECT_TRUE(standing("Ada") == before);
}

}  // namespace
}  // namespace mudlark::test
