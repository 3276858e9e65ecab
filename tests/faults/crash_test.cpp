#include <iostream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "faults/crash_simulation.hpp"
#include "faults/history.hpp"
#include "support/environment.hpp"
#include "support/one_game_server.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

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

/// A defect shows in several ways, and a seed's first fault may be a lesser one than that wanted.
void expect_found_out(FaultyDisk::Defect defect, Ending ending, std::string_view words) {
  EventCounts tally;
  std::string fault;
  for (int seed = 1; seed <= 30 && fault.find(words) == std::string::npos; ++seed)
    fault = first_fault(seed, crashes_in_a_saga, defect, tally, ending);
  EXPECT_THAT(fault, HasSubstr(words));
}

TEST(Crashes, TheAuditFindsOutADatabaseThatIsNotSynced) {
  expect_found_out(FaultyDisk::Defect::skips_database_syncs, Ending::power_cut,
                   "not how things stood");
}

TEST(Crashes, TheAuditFindsOutAWorldThatIsNotSynced) {
  expect_found_out(FaultyDisk::Defect::skips_world_syncs, Ending::power_cut, "is not as edit");
}

TEST(Crashes, UndoNothingThatAScriptHasReadOut) {
  TestWorld world;
  world.with("1.wld", room(100) + "$\n").with("world.toml", "preset = 'none'\n");
  world.folder().write("lua/1.lua", R"(
    mud.command({ name = "chalk", run = function() mud.set("score", 7) end })
    mud.command({ name = "peep", run = function(actor) actor:send("Up to " .. mud.get("score")) end })
  )");
  ManualWorker editor;
  OneGameServer server([&](lobby::Lobby& lobby, std::uint64_t seed) {
    lobby.open<realm::Realm>(editor, load_world(world.folder().path()), seed);
  });
  for (const char* name : {"Ada", "Bea"}) server.type(name, "f\nw");
  server.stalled = true;
  server.type("Ada", "chalk");
  EXPECT_THAT(server.type("Bea", "whoami"), HasSubstr("You are Bea"));
  EXPECT_EQ(server.type("Bea", "peep"), "");
  server.stalled = false;
  EXPECT_THAT(server.wait("Bea", 0s), HasSubstr("Up to 7"));
}

TEST(Crashes, TheAuditTellsApartThingsOfOneName) {
  History history;
  history.add({{"the corpse of Ada", "@Bea's pet;@Room 101;"}, {"the bead", "@Cal;"}});
  history.add({{"the corpse of Ada", "@Bea;@Room 101;"}, {"the bead", "@Cal;"}});
  const std::string_view room = "Room 101\nThe corpse of Ada lies here.\nBea is here.";
  const std::string_view pack = "You carry the corpse of Ada.";
  EXPECT_EQ(history.revealed_by(room, "Bea"), 0);
  EXPECT_EQ(history.revealed_by(pack, "Bea"), 1);
  EXPECT_EQ(history.revealed_by("Bea carries the corpse of Ada.", "Cal"), 1);

  history.add({{"the corpse of Ada", "@Room 101;@Room 101;"}, {"the bead", "@Cal;"}});
  EXPECT_EQ(history.revealed_by(room, "Cal"), 2);
  history.add({{"the corpse of Ada", "@Room 101;@Room 101;"}, {"the bead", "@Bea;"}});
  EXPECT_EQ(history.revealed_by("Room 100\nThe bead is here.", "Ada"), 3) << "it has no namesake";
}

TEST(Crashes, TheAuditFindsOutADiskThatTearsABatch) {
  expect_found_out(FaultyDisk::Defect::tears, Ending::crash, "not how things stood");
}

TEST(Crashes, TheAuditFindsOutADiskThatAcknowledgesTooSoon) {
  expect_found_out(FaultyDisk::Defect::lies, Ending::crash, "not how things stood");
}

TEST(Crashes, TheAuditFindsOutADiskThatDropsMovesInTheDungeon) {
  expect_found_out(FaultyDisk::Defect::drops_moves, Ending::crash,
                   "Joy's things are not as they were");
}

}  // namespace
}  // namespace mudlark::test
