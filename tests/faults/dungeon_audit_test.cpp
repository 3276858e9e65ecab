#include "faults/dungeon_audit.hpp"

#include "dungeon/dungeon_server.hpp"
#include "dungeon/persistence/run_store.hpp"

namespace mudlark::test {
namespace {

/// What the audit finds when a restart brings back the shopper's run with some damage.
std::string faults_after(const std::function<void(dungeon::Run&)>& damage) {
  std::array<DungeonAudit, 2> audits;
  dungeon::Run run = shoppers_run(own_data());
  for (DungeonAudit& audit : audits) {
    OneGameServer server(
        [](lobby::Lobby& lobby, std::uint64_t) { lobby.open<dungeon::Dungeon>(own_data(), 1); });
    store_snapshot(server.hub().ledger, run);
    server.type(std::string(shopper), "play");
    audit.count(server.game<dungeon::Dungeon>(), server.hub().timers.now());
    damage(run);
  }
  return audits[0].faults_in(audits[1]);
}

TEST(Crashes, TheAuditFindsOutADungeonItemThatIsLostMovedOrDoubled) {
  using dungeon::Run;
  using testing::HasSubstr;
  EXPECT_EQ(faults_after([](Run&) {}), "");
  EXPECT_THAT(faults_after([](Run& run) { run.hero.pack.pop_back(); }), HasSubstr("Joy's things"));
  EXPECT_THAT(faults_after([](Run& run) { run.apartment.things.swap(run.hero.pack); }),
              HasSubstr("Joy's things"));
  EXPECT_THAT(faults_after([](Run& run) { run.apartment.things = {run.hero.pack.back()}; }),
              HasSubstr("Joy has more than one Old Boot"));
}

}  // namespace
}  // namespace mudlark::test
