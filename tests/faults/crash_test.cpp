#include <iostream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "faults/crash_simulation.hpp"
#include "faults/environment.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;

constexpr int crashes_in_a_saga = 50;

/// What the audit first finds wrong, with how to find it again.
std::string first_fault(int seed, int crashes, FaultyDisk::Defect defect, EventCounts& tally) {
  for (; crashes > 0; ++seed) {
    CrashSimulation simulation(static_cast<std::uint64_t>(seed), defect, tally);
    for (int crash = 1; crash <= crashes_in_a_saga && crashes > 0; ++crash, --crashes) {
      if (const auto fault = simulation.play_and_crash())
        return fmt::format("With MUDLARK_CRASH_SEED={}, after crash {}:{}", seed, crash, *fault);
    }
  }
  return "";
}

TEST(Crashes, LoseAndDoubleNothingThatAnyoneWasTold) {
  EventCounts tally;
  ASSERT_EQ(
      first_fault(int_from_environment("MUDLARK_CRASH_SEED", 1),
                  int_from_environment("MUDLARK_CRASHES", 100), FaultyDisk::Defect::none, tally),
      "");
  for (const auto& [what, count] : tally) std::cout << fmt::format("{:>8} {}\n", count, what);
  for (const char* what :
       {"crashes between commits", "commits lost", "commits never acknowledged",

        "crashes that undid what was not told", "lives in which a bead moved",
        "lives in which a stable changed", "lives in which a card was fought",
        "lives in which a noble's coins moved", "deaths in the dungeon",
        "lives in which staff acted", "crashes that undid the shopper's last moves",
        "restarts that found an heirloom: counter", "restarts that found an heirloom: cupboard"})
    EXPECT_GT(tally[what], 0) << "the bots never came to " << what;
}

TEST(Crashes, TheAuditFindsOutADiskThatTearsABatch) {
  EventCounts tally;
  EXPECT_THAT(first_fault(1, 100, FaultyDisk::Defect::tears, tally),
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
