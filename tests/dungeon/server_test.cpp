#include <csignal>
#include <thread>

#include "dungeon/dungeon_server.hpp"
#include "dungeon/persistence/run_store.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "dungeon/test_room.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST_F(DungeonServer, ResumesAtTheVeryTurnAfterAHangUpAtAnyPrompt) {
  start("Ada");
  const std::vector<std::vector<std::string_view>> prompts{
      {}, {"i"}, {"i", "a"}, {"."}, {"?"}, {"Q", "R"}, {"_", "a"}, {"enter"}};
  for (const auto& prompt : prompts) {
    keys("Ada", {"h", "5"});
    for (const std::string_view key : prompt) keys("Ada", {key});
    const auto before = standing("Ada");
    hang_up("Ada");
    crash();
    type("Ada", {"play"});
    EXPECT_TRUE(standing("Ada") == before);
  }
}

TEST_F(DungeonServer, KeepsAChoiceThatWasPaidFor) {
  dungeon::Run saved = new_run(own_data(), 1);
  saved.pending_choices = {PendingChoice::identify};
  saved.hero.pack = {{{.name = "& Bat^ (%P2)"}}, {{.name = "& Hat^ (%P2)"}}};
  store_snapshot(game_server.hub().ledger, saved);
  EXPECT_THAT(type("Ada", {"play"}), HasSubstr("Identify what?"));
  hang_up("Ada");
  EXPECT_THAT(type("Ada", {"play"}), HasSubstr("Identify what?"));
  keys("Ada", {"b"});
  wait(1s);
  crash();
  EXPECT_THAT(type("Ada", {"play"}), Not(HasSubstr("Identify what?")));
  EXPECT_TRUE(run("Ada").hero.pack.at(1).identified);
}

TEST_F(DungeonServer, LosesAtMostASecondOfMovesInACrash) {
  start("Ada");
  for (int round = 0; round < 3; ++round) {
    for (int step = 0; step < 45; ++step) keys("Ada", {"h", "l", "i", "backspace"});
    keys("Ada", {">", ">", "0"});
    const auto before = standing("Ada");
    wait(1s);
    keys("Ada", {"5"});
    crash();
    type("Ada", {"play"});
    EXPECT_TRUE(standing("Ada") == before);
    keys("Ada", {"<", "<", "<"});
  }
}

TEST_F(DungeonServer, FallsBackOnTheSnapshotIfTheJournalLeadsElsewhere) {
  start("Ada");
  const auto before = standing("Ada");
  game_server.storage.commit(
      {{{"dungeon.journal", "Ada"}, R"({"v":1,"keys":["5"],"checkpoint":"elsewhere"})"}});
  crash();
  type("Ada", {"play"});
  EXPECT_TRUE(standing("Ada") == before);
  EXPECT_THAT(game_server.logged, Contains(HasSubstr("no longer replay")));
}

TEST_F(DungeonServer, FallsBackOnTheSnapshotIfTheJournalCannotBeRead) {
  start("Ada");
  const auto before = standing("Ada");
  for (const char* journal : {R"({"v":1,"keys":["5)", R"({"v":1,"keys":[5]})", R"({"v":99})",
                              "{\"v\":1,\"keys\":[\"\xC3\",\"\xA9\"]}"}) {
    game_server.storage.commit({{{"dungeon.journal", "Ada"}, journal}});
    crash();
    type("Ada", {"play"});
    EXPECT_TRUE(standing("Ada") == before) << journal;
  }
}

TEST_F(DungeonServer, TakesALetterThatWasTypedAheadAsOneKey) {
  start("Ada");
  type("Ada", {"é"});
  wait(1s);
  EXPECT_THAT(game_server.storage.records().at("dungeon.journal").at("Ada"), HasSubstr(R"("é"])"));
}

TEST_F(DungeonServer, StoresADeathBeforeShowingItToANewLink) {
  store_snapshot(game_server.hub().ledger, doomed_run());
  type("Ada", {"play"});
  game_server.stalled = true;
  keys("Ada", {"5"});
  window("Ada").session.get()->hang_up();
  EXPECT_EQ(type("Ada", {"play"}), "");
  game_server.stalled = false;
  wait(0s);
  EXPECT_THAT(window("Ada").seen, HasSubstr("best quality"));
}

TEST_F(DungeonServer, StoresADeathBeforeListingIt) {
  store_snapshot(game_server.hub().ledger, doomed_run());
  type("Ada", {"play"});
  type("Bob", {"who"});
  game_server.stalled = true;
  keys("Ada", {"5"});
  EXPECT_EQ(type("Bob", {"scores"}), "");
  game_server.stalled = false;
  wait(0s);
  EXPECT_THAT(window("Bob").seen, HasSubstr("poison"));
}

TEST_F(DungeonServer, StoresADeathBeforeShowingItAndOnlyStaffUndoIt) {
  store_snapshot(game_server.hub().ledger, doomed_run());
  type("Ada", {"play"});
  type("Bob", {"watch"});
  window("Bob").seen.clear();
  game_server.stalled = true;
  EXPECT_EQ(keys("Ada", {"5"}), "");
  EXPECT_EQ(window("Bob").seen, "");
  game_server.stalled = false;
  wait(0s);
  EXPECT_THAT(window("Ada").seen, HasSubstr("Killed by poison"));
  EXPECT_THAT(window("Bob").seen, HasSubstr("Killed by poison"));

  crash();
  EXPECT_THAT(type("Ada", {"play"}), HasSubstr("best quality"));
  keys("Ada", {"escape"});
  hang_up("Ada");
  EXPECT_THAT(type("Bob", {"restore ada"}), Not(HasSubstr("is back")));
  EXPECT_THAT(type("Root", {"restore ada"}), HasSubstr("1 restore"));
  EXPECT_THAT(game_server.logged, Contains(HasSubstr("Root restored the dungeon run of Ada")));
  type("Ada", {"play"});
  keys("Ada", {"5", "enter"});
  EXPECT_THAT(type("Ada", {"scores"}), HasSubstr("RESTORED 1 time (1 in all for Ada)"));

  start("Bob");
  for (int tried = 0; tried < 9 && run("Bob").dialogues.empty(); ++tried) keys("Bob", {"_", "l"});
  EXPECT_THAT(keys("Bob", {"d"}),
              HasSubstr("Ada the Wrestler is no longer with us. Killed by poison"));
}

TEST_F(DungeonServer, KeepsWizardModeForStaffAndMarksIt) {
  start("Ada");
  EXPECT_THAT(keys("Ada", {"&"}), HasSubstr("for staff"));
  start("Root");
  keys("Root", {"&", "a", "&", "i", "9", "enter", "Q", "R", "Y", "enter"});
  EXPECT_THAT(game_server.logged,
              Contains(HasSubstr("Root used the dungeon's wizard mode (2 in all): set cash 9")));
  EXPECT_THAT(type("Root", {"scores"}), HasSubstr("WIZARD 2 times (2 in all for Root)"));
}

TEST_F(DungeonServer, FillsAnyWindowAndFollowsAResize) {
  EXPECT_THAT(start("Ada"), AllOf(HasSubstr("@"), HasSubstr("? help"), HasSubstr("Seattle")));
  for (const auto& [columns, rows] : {std::pair{200, 60}, {20, 3}, {81, 25}}) {
    Window& one = window("Ada");
    one.reported = {columns, rows};
    one.seen.clear();
    one.session.get()->refresh();
    EXPECT_EQ(std::ssize(one.seen), (columns + 1) * rows);
    if (columns > 80) {
      EXPECT_THAT(one.seen, AllOf(HasSubstr("@"), HasSubstr("? help")));
    }
    keys("Ada", {"enter", "end", "escape", "?", " ", "escape"});
  }
}

TEST_F(DungeonServer, ShowsAWatcherEachMoveAndTheEnd) {
  start("Ada");
  EXPECT_THAT(type("Bob", {"watch a"}), HasSubstr("Watching Ada"));
  type("Lin", {"watch"});
  keys("Ada", {"E"});
  EXPECT_THAT(window("Bob").seen, HasSubstr("You eat"));
  EXPECT_THAT(window("Lin").seen, HasSubstr("You eat"));
  hang_up("Lin");
  hang_up("Ada");
  EXPECT_THAT(window("Bob").seen, HasSubstr("Ada has stopped playing"));
}

TEST_F(DungeonServer, PlaysInLinesWithNoPicturesForAScreenReader) {
  window("Lin").chosen.screen_reader = true;
  EXPECT_THAT(type("Lin", {"play", "elite", "female", "ninja", "spend", "Lin"}),
              AllOf(HasSubstr("Open: "), Not(HasSubstr("...")), HasSubstr(" hp, 08:00")));
  EXPECT_THAT(type("Lin", {"look"}),
              testing::ContainsRegex("Stairs down: [0-9]+ (north|south|east|west)"));
  for (int tried = 0; tried < 9 && run("Lin").dialogues.empty(); ++tried)
    type("Lin", {"go offices"});
  EXPECT_THAT(type("Lin", {"hotel", "meal"}), HasSubstr("brown"));
  EXPECT_THAT(type("Lin", {"back", "back", "xyzzy"}), HasSubstr("not a command"));
  for (int tried = 0; tried < 9 && run("Lin").in_town(); ++tried) type("Lin", {"down"});
  EXPECT_THAT(type("Lin", {"quit", "save"}), HasSubstr("is saved, 50 m under Seattle"));
}

TEST_F(DungeonServer, HeedsAScreenReaderThatIsTurnedOnAtTheMenuOrInPlay) {
  window("Ada").reported.screen_reader = true;
  EXPECT_THAT(type("Ada", {"play"}), HasSubstr("Step with n, ne"));

  start("Bob");
  window("Bob").reported.screen_reader = true;
  window("Bob").session.get()->refresh();
  wait(10ms);
  EXPECT_THAT(window("Bob").seen, HasSubstr("Step with n, ne"));
  EXPECT_THAT(type("Bob", {"look"}), HasSubstr("Stairs down: "));
}

TEST_F(DungeonServer, HeedsAScreenReaderThatIsTurnedOnWhileWatching) {
  start("Ada");
  EXPECT_THAT(type("Bob", {"watch"}), HasSubstr("Any key stops"));
  window("Bob").reported.screen_reader = true;
  window("Bob").session.get()->refresh();
  wait(10ms);
  EXPECT_THAT(window("Bob").seen, HasSubstr("Watching Ada. Enter stops."));

  window("Bob").seen.clear();
  keys("Ada", {"E"});
  EXPECT_THAT(window("Bob").seen, AllOf(HasSubstr("You eat"), Not(HasSubstr("@"))));
  hang_up("Ada");
  EXPECT_THAT(window("Bob").seen, HasSubstr("Ada has stopped playing"));
}

TEST_F(DungeonServer, FitsAPhone) {
  window("Ada").reported = {44, 30};
  EXPECT_THAT(start("Ada"), AllOf(HasSubstr("? help"), HasSubstr("' talk")));
  EXPECT_THAT(keys("Ada", {"O"}), AllOf(HasSubstr("####"), Not(HasSubstr("west edge"))));

  window("Bob").reported = {44, 30};
  type("Bob", {"play"});
  keys("Bob", {"a", "f", "a", "*"});
  for (int typed = 0; typed < 29; ++typed) keys("Bob", {"1"});
  EXPECT_THAT(keys("Bob", {"2"}), HasSubstr(std::string(29, '1') + "2_"));
}

TEST_F(DungeonServer, ListsScoresInParagraphsInANarrowWindow) {
  store_snapshot(game_server.hub().ledger, doomed_run());
  window("Ada").reported = {44, 30};
  type("Ada", {"play"});
  keys("Ada", {"5", "enter"});
  EXPECT_THAT(type("Ada", {"scores"}),
              AllOf(HasSubstr("1. Ada scored "), HasSubstr("\nKilled by poison")));
}

TEST(DungeonProgram, SurvivesSigkill) {
  const TempFolder data;
  const auto at_foyer = [](const LiveServer& server) {
    Stream ada = server.at_menu("Ada");
    ada.ask("dungeon", "leave");
    return ada;
  };
  {
    LiveServer server(data.path());
    Stream ada = at_foyer(server);
    ada.ask("play\na\nf\na\n*\nAda\ndrop", "Drop what?");
    ada.ask("a", "You put down");
    std::this_thread::sleep_for(1s);
    // Something that waits for a commit, and so for those before it.
    server.at_menu("Bob");
    server.process.signal(SIGKILL);
  }
  const LiveServer server(data.path());
  EXPECT_THAT(at_foyer(server).ask("play\nmessages", "runs this town"), HasSubstr("You put down"));
}

TEST_F(DungeonServer, InLinesACommandLeadsOutOfAMenuAndCommonWordsAreUnderstood) {
  type("Lin", {"play", "a", "f", "a", "*", "Lin"});
  EXPECT_THAT(type("Lin", {"inventory", "xyzzy"}), HasSubstr("or 'back'"));
  EXPECT_THAT(type("Lin", {"look"}), HasSubstr("You are in Seattle"));
  EXPECT_TRUE(run("Lin").dialogues.empty());
  EXPECT_THAT(type("Lin", {"who"}), HasSubstr("Lin the Wrestler, level 1"));
  EXPECT_THAT(type("Lin", {"kill rat"}), HasSubstr("Step into a foe"));
  const std::string sheet = type("Lin", {"character"});
  EXPECT_EQ(type("Lin", {"score"}), sheet);
}

}  // namespace
}  // namespace mudlark::test
