#include "dungeon/dungeon_server.hpp"
#include "dungeon/input/keys.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "support/fault_injection.hpp"

// Long keys are pressed on a worker, with the same outcome as on the game's thread.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

class DungeonWorker : public DungeonServer {
 protected:
  DungeonWorker() {
    start("Ada");
    shared().worker = &worker;
  }

  void finish() {
    window("Ada").seen.clear();
    worker.finish();
    game_server.settle();
  }
  std::string state() { return snapshot_of(run("Ada")); }
  std::string state_after(std::initializer_list<std::string_view> all) {
    dungeon::Run copy = run("Ada");
    for (const std::string_view key : all) press(copy, key);
    return snapshot_of(copy);
  }

  ManualWorker worker;
};

TEST_F(DungeonWorker, KeysThatFollowALongOneWaitForIt) {
  const std::string before = state();
  const std::string expected = state_after({">", "5", "tab", "L", "R"});
  keys("Ada", {">", "5", "tab", "L", "R"});
  EXPECT_EQ(state(), before);
  finish();
  EXPECT_EQ(state(), expected);
  EXPECT_THAT(window("Ada").seen, HasSubstr("@"));
  EXPECT_EQ(run("Ada").news, &shared().history.news());
  EXPECT_NE(run("Ada").lore, nullptr);
}

TEST_F(DungeonWorker, TakesAClickThatIsFarFromTheHero) {
  const std::uint64_t pressed = run("Ada").keys;
  keys("Ada", {"click 20 3"});
  EXPECT_EQ(run("Ada").keys, pressed);
  finish();
  EXPECT_EQ(run("Ada").keys, pressed + 1);
}

TEST_F(DungeonWorker, QuickKeysAndLinesOfKeysDoNotWait) {
  const std::string expected = state_after({"5", "i", "0", "escape", ">", "5"});
  keys("Ada", {"5", "i", "0", "escape"});
  type("Ada", {">5"});
  EXPECT_EQ(state(), expected);
}

TEST_F(DungeonWorker, ItsOutcomeSurvivesACrash) {
  keys("Ada", {">"});
  finish();
  const auto expected = standing("Ada");
  wait(1s);
  crash();
  type("Ada", {"play"});
  EXPECT_EQ(standing("Ada"), expected);
}

TEST_F(DungeonWorker, AKeyIsDroppedIfItsPlayerGoesMeanwhile) {
  const auto before = standing("Ada");
  keys("Ada", {">"});
  hang_up("Ada");
  type("Ada", {"play"});
  finish();
  EXPECT_EQ(standing("Ada"), before);
}

TEST_F(DungeonWorker, AFaultWhileItsOutcomeIsTakenLeavesTheRunAsItWas) {
  game_server.expects_faults = true;
  const std::string before = state();
  const std::string expected = state_after({">"});
  int faults = 0;
  for (std::size_t nth = 1; state() == before; ++nth) {
    keys("Ada", {">"});
    const AllocationFault fault(game_server.hub().undo, nth);
    worker.finish();
    if (!fault.fired()) break;
    ++faults;
  }
  EXPECT_GT(faults, 1);
  EXPECT_EQ(state(), expected);
}

}  // namespace
}  // namespace mudlark::test
