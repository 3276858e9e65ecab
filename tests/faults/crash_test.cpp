#include <iostream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "faults/crash_simulation.hpp"
#include "support/environment.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using Ending = CrashSimulation::Ending;

constexpr int crashes_in_a_saga = 50;

/// What the audit first finds wrong, with how to find it again.
std::string first_fault(int seed, int crashes, FaultyDisk::Defect defect, EventCounts& tally,
                        Ending ending = Ending::crash) {
  for (; crashes > 0; ++seed) {
    CrashSimulation simulation(static_cast<std::uint64_t>(seed), ending, defect, tally);
    for (int crash = 1; crash <= crashes_in_a_saga && crashes > 0; ++crash, --crashes) {
      std::optional<std::string> fault;
      try {
        fault = simulation.play_and_crash();
      } catch (const std::runtime_error& failure) {
        fault = fmt::format("\nThe server cannot start: {}", failure.what());
      }
      if (fault)
        return fmt::format("With MUDLARK_CRASH_SEED={}, after crash {}:{}", seed, crash, *fault);
    }
  }
  return "";
}

void expect_reached(EventCounts& tally, const std::vector<const char*>& events) {
  for (const auto& [what, count] : tally) std::cout << fmt::format("{:>8} {}\n", count, what);
  for (const char* what : events) EXPECT_GT(tally[what], 0) << "the bots never came to " << what;
}

TEST(Crashes, LoseAndDoubleNothingThatAnyoneWasTold) {
  EventCounts tally;
  ASSERT_EQ(
      first_fault(int_from_environment("MUDLARK_CRASH_SEED", 1),
                  int_from_environment("MUDLARK_CRASHES", 100), FaultyDisk::Defect::none, tally),
      "");
  expect_reached(tally, {"crashes between commits",
                         "commits lost",
                         "commits never acknowledged",
                         "crashes that undid what was not told",
                         "lives in which a bead moved",
                         "lives in which a stable changed",
                         "lives in which a card was fought",
                         "lives in which a noble's coins moved",
                         "deaths in the dungeon",
                         "lives in which staff acted",
                         "crashes that undid the shopper's last moves",
                         "restarts that found an heirloom: counter",
                         "restarts that found an heirloom: cupboard",
                         "trades closed",
                         "pets bought",
                         "orders that a pet obeyed",
                         "lives that ended with a bead on a pet",
                         "changes made by Lua",
                         "changes made by the realm's staff",
                         "lives in which a builder was told of an edit",
                         "starts that found an edit under way"});
}

TEST(Crashes, ByPowerCutLoseAndDoubleNothingThatAnyoneWasTold) {
  EventCounts tally;
  ASSERT_EQ(first_fault(int_from_environment("MUDLARK_CRASH_SEED", 1),
                        int_from_environment("MUDLARK_POWER_CUTS", 25), FaultyDisk::Defect::none,
                        tally, Ending::power_cut),
            "");
  expect_reached(tally, {"power cuts before a sync", "power cuts between jobs",
                         "crashes that undid what was not told", "lives in which a bead moved",
                         "lives in which a builder was told of an edit",
                         "starts that found an edit under way"});
}

TEST(Crashes, TheAuditFindsOutADatabaseThatIsNotSynced) {
  EventCounts tally;
  EXPECT_THAT(
      first_fault(1, 50, FaultyDisk::Defect::skips_database_syncs, tally, Ending::power_cut),
      HasSubstr("not how things stood"));
}

TEST(Crashes, TheAuditFindsOutAWorldThatIsNotSynced) {
  EventCounts tally;
  // The first fault is often a lesser one, such as a file left behind.
  std::string fault;
  for (int seed = 1; seed <= 30 && fault.find("is not as edit") == std::string::npos; ++seed)
    fault = first_fault(seed, 50, FaultyDisk::Defect::skips_world_syncs, tally, Ending::power_cut);
  EXPECT_THAT(fault, HasSubstr("is not as edit"));
}

// With this seed, one player finds the tontine empty just after another has emptied it.
TEST(Crashes, UndoNothingThatAScriptHasReadOut) {
  EventCounts tally;
  EXPECT_EQ(first_fault(103, 28, FaultyDisk::Defect::none, tally), "");
}

TEST(Crashes, TheAuditFindsOutADiskThatTearsABatch) {
  EventCounts tally;
  EXPECT_THAT(first_fault(1, 400, FaultyDisk::Defect::tears, tally),
              HasSubstr("not how things stood"));
}

TEST(Crashes, TheAuditFindsOutADiskThatAcknowledgesTooSoon) {
  EventCounts tally;
  EXPECT_THAT(first_fault(1, 100, FaultyDisk::Defect::lies, tally),
              HasSubstr("not how things stood"));
}

TEST(Crashes, TheAuditFindsOutADiskThatDropsMovesInTheDungeon) {
  EventCounts tally;
  EXPECT_THAT(first_fault(1, 100, FaultyDisk::Defect::drops_moves, tally),
              HasSubstr("Joy's things are not as they were"));
}

}  // namespace
}  // namespace mudlark::test
