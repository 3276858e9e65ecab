#include <fstream>

#include "dungeon/dungeon_server.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/persistence/replayer.hpp"
#include "dungeon/persistence/snapshot.hpp"
#include "support/memory_cap.hpp"
#include "support/program.hpp"

// The morgue, replays, talk among watchers, and the daily run.
namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class DungeonEndedRuns : public DungeonServer {
 protected:
  Ledger& ledger() { return game_server.hub().ledger; }
  Morgue& morgue() { return shared().history.morgue; }

  std::string retire(const std::string& name) { return keys(name, {"Q", "R", "Y", "enter"}); }
  std::string start_daily(const std::string& name) { return start(name, "daily"); }
  /// Returns how many keys it played.
  static int play_out(Replayer& replayer) {
    int played = 0;
    for (; !replayer.is_finished(); ++played) replayer.step();
    return played;
  }
};

TEST_F(DungeonEndedRuns, AnyoneCanReadAMorgueFileAfterARestart) {
  dungeon::Run doomed = doomed_run();
  doomed.hero.pack.push_back({with_bit(Tval::potion, 13)});
  doomed.kills["sewer goose"] = 3;
  store_snapshot(ledger(), doomed);
  type("Ada", {"play"});
  EXPECT_THAT(keys("Ada", {"5", "enter"}), HasSubstr("Type 'morgue 1'"));
  crash();
  EXPECT_THAT(type("Bob", {"morgue"}), HasSubstr("1. Ada: Ada the Wrestler, level 1, scored"));
  EXPECT_THAT(type("Bob", {"morgue ada"}),
              AllOf(HasSubstr("Killed by poison, in Seattle."), HasSubstr("@"),
                    HasSubstr("Strength"), HasSubstr("Thing of Testing, had you but known"),
                    HasSubstr("3 sewer goose"), HasSubstr("runs this town")));
  window("Lin").chosen.screen_reader = true;
  EXPECT_THAT(type("Lin", {"morgue 1"}), AllOf(HasSubstr("3 sewer goose"), Not(HasSubstr("@"))));
  EXPECT_THAT(type("Bob", {"morgue 2"}), HasSubstr("no such run"));
}

TEST_F(DungeonEndedRuns, TheMorgueKeepsTheBestAndTheLatestWithinItsBounds) {
  const OwnMemoryCap cap(16 * mib);

  dungeon::Run ended = new_run(own_data(), 1);
  ended.hero.pack.clear();
  ended.level = Level();
  ended.at = {1, 1};
  const auto add = [&](const std::string& player, int experience) {
    ended.player = player;
    ended.hero.peak_experience = experience;
    return morgue().add(ended, {{Recording()}}, {});
  };
  for (std::size_t best = 0; best < Morgue::best_kept; ++best) add("Ada", 1000);
  const int bobs = add("Bob", 0);
  for (int more = 0; more < 20; ++more) add("Eve", 0);
  EXPECT_EQ(morgue().all().size(), Morgue::best_kept + 1 + Morgue::kept_for_a_player);
  EXPECT_TRUE(morgue().has_replay(bobs)) << "one player cannot push out the others";

  for (std::size_t more = 0; more < Morgue::max_files; ++more) add(std::to_string(more), 0);
  EXPECT_EQ(morgue().all().size(), Morgue::best_kept + Morgue::max_files);
  EXPECT_EQ(ledger().shelf("dungeon.replay").size(), Morgue::best_kept + Morgue::max_replays);
  EXPECT_TRUE(morgue().has_replay(1));
}

TEST(DungeonProgram, WritesAMorgueFileWhenPlayedAlone) {
  const TempFolder data;
  Process program(
      "/bin/sh",
      {"-c",
       R"(printf 'play\na\nf\na\n*\nAda\nquit\nR\nY\nquit\n' | "$0" dungeon play --data "$1")",
       mudlark_program(), data.path()});
  const std::string path = data.path() + "/morgue/run-0001.txt";
  EXPECT_THAT(program.output.until_closed(), HasSubstr(path));
  EXPECT_EQ(program.wait(), 0);
  std::ifstream file(path);
  EXPECT_THAT(std::string(std::istreambuf_iterator<char>(file), {}),
              testing::StartsWith("Ada the Wrestler\nRetired, in Seattle.\n"));
}

TEST_F(DungeonEndedRuns, AReplayIsTheRunKeyForKeyThroughHangUpsAndCrashes) {
  dungeon::Run sturdy = new_run(own_data(), 3);  // As version 0.2 left it, with no recording.
  sturdy.hero.extra_health = 100'000;
  sturdy.hero.health = sturdy.hero.max_health();
  store_snapshot(ledger(), sturdy);
  type("Ada", {"play"});
  std::map<std::uint64_t, std::string> history;
  const auto press_all = [&](std::initializer_list<std::string_view> all) {
    for (const std::string_view key : all) {
      game_server.hub().turn(nullptr, [&] { shared().active_runs.at("Ada")->press(key); });
      history[run("Ada").keys] = checkpoint_of(run("Ada"));
    }
  };
  press_all({">", ">", ">", "0", "0", "i"});
  hang_up("Ada");  // With a menu open.
  type("Ada", {"play"});
  press_all({"0", "X", "escape", "l", "j"});
  wait(1s);
  keys("Ada", {"E"});  // This is lost.
  crash();
  type("Ada", {"play"});
  for (int round = 0; round < 75; ++round) press_all({"h", "i", "escape"});
  press_all({"escape", "Q", "R", "Y"});
  game_server.settle();
  crash();

  Replayer replayer(own_data(), morgue().replay(1));
  std::map<std::uint64_t, std::string> replayed;
  while (!replayer.is_finished()) {
    replayer.step();
    replayed[replayer.run().keys] = checkpoint_of(replayer.run());
  }
  EXPECT_EQ(replayed, history);
  EXPECT_EQ(replayer.run().fate, "Retired");
  EXPECT_FALSE(replayer.has_skipped());
  EXPECT_TRUE(ledger().shelf("dungeon.recording").empty());
  for (int again = 0; again < 2; ++again) {
    replayer.go_to_ending();
    EXPECT_EQ(play_out(replayer), 20);
    EXPECT_TRUE(replayer.run().is_over());
  }
}

TEST_F(DungeonEndedRuns, AReplaySkipsWhatNoLongerPlaysAsItDid) {
  start("Ada");
  keys("Ada", {"5", "5"});
  hang_up("Ada");
  type("Ada", {"play"});
  retire("Ada");
  Replay replay = morgue().replay(1);
  replay.parts.front().segments.front().keys = "5\t \t";
  Replayer replayer(own_data(), replay);
  EXPECT_TRUE(replayer.has_skipped());
  EXPECT_EQ(play_out(replayer), 3);
  EXPECT_TRUE(replayer.run().is_over());

  replay.parts.back().segments.front().keys = "5\t";
  ledger().put("dungeon.replay", "1", text_of(replay));
  EXPECT_THAT(type("Ada", {"replay 1"}), HasSubstr("cannot be replayed"));
}

TEST_F(DungeonEndedRuns, ARecordingStopsGrowingAndTheEndIsStillKept) {
  start("Ada");
  const std::string slot = "Ada";
  const Segment padding{.keys = std::string(max_recording_bytes / 4, 'x') + "\t"};
  const OwnMemoryCap cap(16 * mib);
  for (int more = 0; more < 1000; ++more) record(ledger(), slot, "", padding);

  EXPECT_EQ(ledger().shelf("dungeon.recording").size(), 5U);
  retire("Ada");
  Replayer replayer(own_data(), morgue().replay(1));
  play_out(replayer);
  EXPECT_TRUE(replayer.run().is_over());
}

TEST_F(DungeonEndedRuns, AReplayPlaysByItselfOnScreenAndOnRequestInLines) {
  start("Ada");
  keys("Ada", {"E", "5", "5"});
  retire("Ada");
  EXPECT_THAT(type("Bob", {"replay ada"}),
              AllOf(HasSubstr("Replay of Ada"), Not(HasSubstr("You eat"))));
  keys("Bob", {" "});
  wait(5s);
  EXPECT_THAT(window("Bob").seen, AllOf(HasSubstr("paused"), Not(HasSubstr("You eat"))));
  keys("Bob", {" "});
  wait(5s);
  EXPECT_THAT(window("Bob").seen, AllOf(HasSubstr("You eat"), HasSubstr("100%, finished")));
  EXPECT_THAT(keys("Bob", {"b"}), Not(HasSubstr("You eat")));
  hang_up("Bob");
  wait(5s);

  EXPECT_THAT(type("Lin", {"replay 1", "look"}), HasSubstr("Open: "));
  EXPECT_THAT(type("Lin", {""}), AllOf(HasSubstr("You eat"), HasSubstr("Retired, in Seattle")));
  EXPECT_THAT(type("Lin", {"who"}), HasSubstr("Nobody is playing"));
}

TEST_F(DungeonEndedRuns, WhatIsSaidReachesOnlyThatRunsPlayerAndWatchers) {
  start("Ada");
  start("Eve");
  type("Bob", {"watch ada"});
  type("Lin", {"watch ada"});
  type("Linus", {"watch eve"});
  EXPECT_THAT(type("Lin", {"say behind you"}), HasSubstr("You say, 'behind you'"));
  wait(1s);
  for (const char* name : {"Ada", "Bob"})
    EXPECT_THAT(window(name).seen, HasSubstr("Lin says, 'behind you'")) << name;
  for (const char* name : {"Eve", "Linus"})
    EXPECT_THAT(window(name).seen, Not(HasSubstr("behind"))) << name;

  const int turn = run("Ada").turn;
  keys("Ada", {"'", "s", "a", "y", " ", "o", "h", "enter"});
  wait(1s);
  EXPECT_THAT(window("Lin").seen, HasSubstr("Ada says, 'oh'"));
  EXPECT_EQ(run("Ada").turn, turn);
}

TEST_F(DungeonEndedRuns, WhatIsSaidHeedsHushIgnoreAndMute) {
  start("Ada");
  for (const char* name : {"Lin", "Linus", "Linda"}) type(name, {"watch"});
  type("Ada", {"hush"});
  type("Linus", {"ignore lin"});
  type("Lin", {"say drink it"});
  wait(1s);
  EXPECT_THAT(window("Ada").seen + window("Linus").seen, Not(HasSubstr("drink it")));
  EXPECT_THAT(window("Linda").seen, HasSubstr("drink it"));
  EXPECT_THAT(window("Linda").session.get()->heard_lately(),
              testing::Contains(HasSubstr("drink it")));
  type("Root", {"mute lin"});
  EXPECT_THAT(type("Lin", {"say xyzzy"}), HasSubstr("muted you"));
  wait(1s);
  EXPECT_THAT(window("Linda").seen, Not(HasSubstr("xyzzy")));
}

TEST_F(DungeonEndedRuns, TheDailyDungeonIsTheSameForAllHoweverTheyGetThere) {
  start_daily("Ada");
  const dungeon::Run ada = run("Ada");
  crash();
  type("Bob", {"daily"});
  keys("Bob", {"b", "escape", "b", "m", "c", "*", "enter", "5", "5"});
  dungeon::Run first = ada;
  dungeon::Run second = run("Bob");
  EXPECT_EQ(first.stock.all, second.stock.all);
  go_to_depth(second, 2);
  for (dungeon::Run* one : {&first, &second}) go_to_depth(*one, 1);
  EXPECT_TRUE(first.level.squares == second.level.squares);
  EXPECT_EQ(first.level.monsters.back().species, second.level.monsters.back().species);
  second = restore_snapshot(own_data(), snapshot_of(second));
  go_to_depth(second, 1);
  EXPECT_FALSE(first.level.squares == second.level.squares) << "a second visit is a new level";

  game_server.crash(24h);
  windows.clear();
  start_daily("Eve");
  EXPECT_NE(run("Eve").seed, ada.seed);
}

TEST_F(DungeonEndedRuns, ADailyRunLivesBesideAnOrdinaryOneAndIsOneTryADay) {
  start("Ada");
  keys("Ada", {"E"});
  const auto ordinary = standing("Ada");
  keys("Ada", {"Q", "s"});
  type("Ada", {"daily"});
  keys("Ada", {"escape"});  // To look is not to try.
  start_daily("Ada");
  keys("Ada", {"5"});
  const auto daily = standing("Ada");
  wait(1s);
  crash();
  type("Ada", {"daily"});
  EXPECT_TRUE(standing("Ada") == daily);
  EXPECT_THAT(retire("Ada"),
              HasSubstr("number 1 on the list of scores for " + date_of(shared().today())));
  crash();
  EXPECT_THAT(type("Ada", {"daily"}), AllOf(HasSubstr("had today's try"), HasSubstr("Retired")));
  EXPECT_THAT(type("Ada", {"scores"}), HasSubstr("Nobody has finished"));
  EXPECT_THAT(type("Root", {"restore ada"}), HasSubstr("no ended run"));
  type("Ada", {"play"});
  EXPECT_TRUE(standing("Ada") == ordinary);

  game_server.crash(24h);
  windows.clear();
  EXPECT_THAT(type("Ada", {"daily"}), HasSubstr("best quality"));
}

TEST_F(DungeonEndedRuns, ADailyRunOutlastsItsDayAndOldDaysAreForgotten) {
  start_daily("Ada");
  const int first_day = shared().today();
  game_server.crash(24h);
  windows.clear();
  EXPECT_THAT(type("Ada", {"daily"}), HasSubstr("the daily run of " + date_of(first_day)));
  retire("Ada");
  EXPECT_THAT(type("Ada", {"scores " + date_of(first_day)}), HasSubstr("Ada the Wrestler"));
  start_daily("Ada");

  game_server.crash(24h * History::days_kept);
  windows.clear();
  start_daily("Bob");
  EXPECT_EQ(ledger().shelf("dungeon.daily").size(), 1U);
  type("Ada", {"daily"});
  EXPECT_THAT(retire("Ada"), AllOf(HasSubstr("'morgue 2'"), Not(HasSubstr("list of scores"))));
}

TEST_F(DungeonEndedRuns, TodaysDailyRunIsHiddenFromThoseWhoCouldStillUseIt) {
  start_daily("Ada");
  EXPECT_THAT(type("Bob", {"watch ada"}), HasSubstr("once your own try is over"));
  retire("Ada");
  start_daily("Bob");
  EXPECT_THAT(type("Ada", {"watch bob"}), HasSubstr("Watching Bob"));
  keys("Bob", {"Q", "s"});
  for (const char* line : {"morgue 1", "replay 1"})
    EXPECT_THAT(type("Bob", {line}), HasSubstr("once your own try is over"));
  game_server.crash(24h);
  windows.clear();
  EXPECT_THAT(type("Bob", {"morgue 1"}), HasSubstr("It was the daily run of"));
}

TEST_F(DungeonEndedRuns, ABrowserThatComesBackGoesOnWithTheDailyRun) {
  start_daily("Ada");
  hang_up("Ada");
  windows["Ada"].token = "resumed";
  window("Ada");
  EXPECT_TRUE(run("Ada").daily);
}

TEST_F(DungeonEndedRuns, AllOfItFollowsARenameAndGoesWithTheAccount) {
  store_snapshot(ledger(), run_beside_a_rat());
  type("Ada", {"play"});
  keys("Ada", {"l"});
  retire("Ada");
  start_daily("Ada");
  keys("Ada", {"E"});
  type("Root", {"rename ada Ida"});
  crash();
  EXPECT_THAT(type("Ida", {"monsters"}), HasSubstr("1 beaten"));
  type("Ida", {"daily"});
  retire("Ida");
  EXPECT_THAT(type("Ida", {"daily"}), HasSubstr("had today's try"));
  Replayer replayer(own_data(), morgue().replay(2));
  EXPECT_EQ(play_out(replayer), 4);
  AccountData& data = *game_server.game<Dungeon>().account_data();
  EXPECT_EQ(data.export_account("Ida").at("morgue").as_array().size(), 2U);

  const auto expect_no_trace_of = [&](const std::string& name) {
    for (const char* kind : {"run", "recording", "morgue", "replay", "lore", "daily"}) {
      for (const auto& [key, record] : ledger().shelf(std::string("dungeon.") + kind))
        EXPECT_EQ((key + record).find(name), std::string::npos) << kind << " has " << name;
    }
  };
  expect_no_trace_of("Ada");
  hang_up("Ida");
  data.erase("Ida");
  expect_no_trace_of("Ida");
}

}  // namespace
}  // namespace mudlark::test
