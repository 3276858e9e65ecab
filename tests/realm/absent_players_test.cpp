#include <gmock/gmock.h>

#include "support/test_realm.hpp"
#include "support/worlds.hpp"

// The records of players who are away stay on disk, behind an index.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class AbsentPlayers : public testing::Test {
 protected:
  AbsentPlayers() : game(world.with("1.wld", room(100) + "$\n").folder().path()) {
    game.join("Ada", {.level = 5});
    game.join("Bea", {.level = 32});
    game.join("Root", {.level = 34});
    game.crash();
    game.join("Root");
  }

  Ledger& ledger() { return game.sandbox().hub().ledger; }

  TestWorld world;
  TestRealm game;
};

TEST_F(AbsentPlayers, AreNotInMemoryButCanBeAskedAbout) {
  EXPECT_THAT(ledger().shelf("realm.character"), IsEmpty());
  EXPECT_EQ(ledger().shelf("account").size(), 1) << "only Root's";
  EXPECT_THAT(game.type("Root", "wizlist"), AllOf(HasSubstr("Bea"), Not(HasSubstr("Ada"))));
  EXPECT_THAT(game.type("Root", "last ADA"), HasSubstr("Ada, a level 5 warrior"));
}

TEST_F(AbsentPlayers, TheIndexFollowsAChangeOfRank) {
  game.join("Ada");
  game.join("Bea");
  game.type("Root", "advance ada 31");
  game.type("Root", "advance bea 30");
  EXPECT_THAT(game.type("Root", "wizlist"), AllOf(HasSubstr("Ada"), Not(HasSubstr("Bea"))));
}

TEST_F(AbsentPlayers, CanBeFrozen) {
  EXPECT_THAT(game.type("Root", "freeze ada"), HasSubstr("Ada is frozen."));

  game.crash();
  game.join("Ada");
  EXPECT_THAT(game.type("Ada", "look"), HasSubstr("frozen you"));
}

TEST_F(AbsentPlayers, AFreezeReachesSomeoneWhoseRecordIsBeingRead) {
  // The worker does nothing until Ada joins, so both reads are under way together.
  game.player("Root").session()->receive("freeze ada");
  game.join("Ada");
  EXPECT_THAT(game.type("Ada", "look"), HasSubstr("frozen you"));
  EXPECT_THAT(game.realm().audit(), IsEmpty());
}

TEST_F(AbsentPlayers, ADamagedRecordHarmsNobodyElseAndIsNotReplaced) {
  game.storage.commit({{{"realm.character", "ada"}, "{\"v\":1,"}});
  game.crash();
  game.join("Ada");
  EXPECT_EQ(game.realm().world().player_named("Ada"), nullptr);
  EXPECT_EQ(game.storage.records().at("realm.character").at("ada"), "{\"v\":1,");
  game.join("Root");
  EXPECT_THAT(game.type("Root", "wizlist"), HasSubstr("Bea"));
}

TEST_F(AbsentPlayers, CanBeChangedWithoutTimePassingForThem) {
  const realm::PlayerCondition before = game.realm().players().read_now("Ada")->volatiles.condition;
  game.wait("Root", 1min);
  for (const char* line : {"set ada gold 77", "set file ada title the Absent", "advance ada 9",
                           "skillset ada 'kick' 60"})
    game.type("Root", line);
  EXPECT_TRUE(game.realm().players().read_now("Ada")->volatiles.condition == before);
  EXPECT_THAT(game.realm().audit(), IsEmpty());
  game.crash();
  game.join("Ada");
  EXPECT_THAT(game.type("Ada", "score"),
              AllOf(HasSubstr("Ada the Absent"), HasSubstr("Level 9"), HasSubstr("Gold 77")));
}

TEST_F(AbsentPlayers, AChangeReachesSomeoneWhoseRecordIsBeingRead) {
  game.player("Root").session()->receive("set ada gold 77");
  game.join("Ada");
  EXPECT_EQ(game.player("Ada").gold, 77);
  EXPECT_THAT(game.realm().audit(), IsEmpty());
}

TEST(Fetching, GivesTheRecordAsItIsWhenTheReadReturns) {
  MemoryStorage storage;
  storage.commit({{{"account", "ada"}, "old"}, {{"account", "bea"}, "old"}});
  ManualWorker worker;
  Ledger ledger(storage, worker);
  ledger.on_stored = [] {};
  std::vector<std::optional<std::string>> fetched;
  const auto fetch = [&](const char* key) {
    ledger.fetch("account", key, [&](const Ledger::Fetched& one) { fetched.push_back(one.get()); });
  };
  fetch("ada");
  fetch("bea");
  EXPECT_THAT(fetched, IsEmpty());
  ledger.put("account", "ada", "being stored");
  ledger.end_turn();
  ledger.erase("account", "bea");
  fetch("ada");
  worker.finish();
  EXPECT_THAT(fetched, testing::ElementsAre("being stored", std::nullopt, "being stored"));
}

}  // namespace
}  // namespace mudlark::test
