#include "dungeon/dungeon_server.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/view/view.hpp"
#include "net/key_reader.hpp"

// Stairs, journeys, and clicks on the map.
namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::HasSubstr;

/// Makes a monster that would kill the hero of a TestRoom.
void make_fearsome(Species& species) {
  species.name = "ogre";
  species.attacks = {{1, 1, {10, 10}}};
}

TEST(DungeonStairs, LeadToStairsThatLeadBack) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    dungeon::Run run = new_run(own_data(), seed);
    run.level.monsters.clear();
    press(run, ">");
    EXPECT_TRUE(run.in_town()) << "the hero waits above the stairs down";
    ASSERT_EQ(run.level[run.at].ground, Ground::down_stairs);
    press(run, ">");
    ASSERT_EQ(run.depth, 1);
    EXPECT_EQ(run.level[run.at].ground, Ground::up_stairs);
    press(run, "<");
    EXPECT_TRUE(run.in_town());
    EXPECT_EQ(run.level[run.at].ground, Ground::down_stairs);

    go_to_depth(run, 9);
    run.level[run.at].become(Ground::up_stairs);
    press(run, "<");
    EXPECT_LT(run.depth, 9);
    EXPECT_EQ(run.level[run.at].ground, Ground::down_stairs);
  }
}

TEST(DungeonStairs, AreOnePressAwayOnAnyLevelWithNothingToFear) {
  for (int depth = 1; depth <= 10; ++depth) {
    dungeon::Run run = new_run(own_data(), depth);
    run.hero.extra_health = 100'000;
    run.hero.health = run.hero.max_health();
    go_to_depth(run, depth);
    run.level.monsters.clear();
    run.level.each([&](Point at) {
      if (run.level[at].ground == Ground::trap) run.level[at].become(Ground::floor);
    });
    // A long dig, or a newcomer in the way, may take another.
    for (int presses = 0; presses < 3 && run.depth == depth; ++presses) press(run, "<");
    EXPECT_LT(run.depth, depth);
  }
}

TEST(DungeonJourneys, GoOnPastLootAndHarmlessFoes) {
  TestRoom room;
  room.square({23, 0}).become(Ground::down_stairs);
  room.leave({3, 0}, {.name = "& Hat", .tval = Tval::headgear, .weight = 1});
  room.monster({23, 5});
  EXPECT_THAT(room.keys(">"), HasSubstr("You are at the stairs down"));
  EXPECT_EQ(room.run.at, (TestRoom::home + Point{23, 0}));
}

TEST(DungeonJourneys, StopOnceForADangerousFoe) {
  TestRoom room;
  room.square({15, 0}).become(Ground::up_stairs);
  ASSERT_FALSE(room.monster({24, 8}, make_fearsome).is_seen);
  EXPECT_THAT(room.keys("<"), HasSubstr("You stop: the ogre looks deadly"));
  EXPECT_EQ(room.run.depth, 3);
  room.keys("<");
  EXPECT_LT(room.run.depth, 3);
}

TEST(DungeonJourneys, StopOnceAFifthOfTheHerosHealthHasGone) {
  TestRoom room;
  room.square({15, 0}).become(Ground::up_stairs);
  room.hero.extra_health = 0;
  room.hero.health_rolls = {20};
  room.hero.stats[Stat::constitution] = 10;
  room.hero.health = 20;
  room.hero.conditions[Condition::poisoned] = 50;  // A point a turn.
  room.keys("<");
  EXPECT_EQ(room.hero.health, 15);
  EXPECT_EQ(room.run.at, (TestRoom::home + Point{5, 0}));
}

TEST(DungeonJourneys, BeatAPushoverThatIsInTheWayButNoOtherFoe) {
  for (const bool is_fearsome : {false, true}) {
    TestRoom room;
    for (int y = -12; y <= 12; ++y)
      room.square({5, y}).become(y == 0 ? Ground::floor : Ground::granite);
    room.square({9, 0}).become(Ground::up_stairs);
    room.hero.talents[Talent::melee] = 100'000;
    is_fearsome ? void(room.monster({5, 0}, make_fearsome)) : void(room.monster({5, 0}).health = 9);
    const std::string said = room.keys("<");
    EXPECT_EQ(said.find("You hit") == std::string::npos, is_fearsome) << said;
    EXPECT_EQ(room.run.depth == 3, is_fearsome);
  }
}

TEST(DungeonClicks, WalkToASquareOrAsNearAsCanBe) {
  TestRoom room;
  room.keys("5");
  press(room.run, key_for_square(TestRoom::home + Point{-7, 4}));
  EXPECT_EQ(room.run.at, (TestRoom::home + Point{-7, 4}));
  press(room.run, key_for_square(TestRoom::home + Point{40, 2}));
  EXPECT_EQ(room.run.at, (TestRoom::home + Point{24, 2})) << "the last square before the east wall";

  const int turn = room.run.turn;
  for (const char* key : {"at 999 3", "at -1 -1", "at 3", "at x y"}) press(room.run, key);
  EXPECT_EQ(room.run.turn, turn);
}

TEST(DungeonClicks, HitAFoeAlongsideExamineOneFurtherOffAndTakeTheStairsUnderfoot) {
  TestRoom room;
  const Monster& near = room.monster({1, 1});
  room.monster({6, 2});
  room.hero.talents[Talent::melee] = 100'000;
  press(room.run, key_for_square(TestRoom::home + Point{1, 1}));
  EXPECT_LT(near.health, 1000);
  press(room.run, key_for_square(TestRoom::home + Point{6, 2}));
  EXPECT_THAT(room.shown(), HasSubstr("Threat: "));
  EXPECT_EQ(room.run.at, TestRoom::home);
  room.keys("\x1b");
  room.square({}).become(Ground::down_stairs);
  press(room.run, key_for_square(TestRoom::home));
  EXPECT_GT(room.run.depth, 3);
}

TEST(DungeonClicks, MeanTheSquareThatIsDrawnThereInAnyWindow) {
  for (const Point window : {Point{80, 24}, {44, 30}, {200, 60}}) {
    TestRoom room;
    room.square({5, -2}).become(Ground::rune);
    room.keys("5");
    View view;
    Screen screen(window.x, window.y);
    view.draw(room.run, screen);
    std::vector<std::string> meant;
    for (int row = 0; row < window.y; ++row) {
      for (int column = 0; column < window.x; ++column) {
        if (screen.at(column, row).bytes[0] == '^')
          meant.push_back(
              view.interpret(room.run, fmt::format("click {} {}", column, row)).value());
      }
    }
    EXPECT_THAT(meant, testing::ElementsAre("at 65 28"));
    EXPECT_EQ(view.interpret(room.run, "click 2 2"), std::nullopt) << "the side panel";
  }
}

TEST(DungeonClicks, ComeFromATerminalAsXtermReportsThem) {
  const auto keys_in = [](std::string_view bytes) {
    net::KeyReader reader;
    std::vector<std::string> keys;
    for (const char byte : bytes) {
      std::string key = reader.feed(byte);
      if (!key.empty() && !net::KeyReader::is_unnamed(key)) keys.push_back(std::move(key));
    }
    return keys;
  };
  using testing::ElementsAre;
  EXPECT_THAT(keys_in("\x1b[<0;250;100M\x1b[<0;250;100mk"), ElementsAre("click 249 99", "k"));
  // The wheel, the right button, nonsense, and the form that older terminals use.
  EXPECT_THAT(keys_in("\x1b[<64;3;3M\x1b[<2;3;3M\x1b[<0;0;0M\x1b[<0;7M\x1b[M hQk"),
              ElementsAre("k"));
}

TEST_F(DungeonServer, AClickChoosesFromAMenuSurvivesACrashAndDoesNotStopAWatcher) {
  start("Ada");
  type("Bob", {"watch"});
  EXPECT_THAT(keys("Bob", {"click 30 10"}), HasSubstr("Watching Ada"));
  EXPECT_THAT(keys("Ada", {"Q", "click 10 2"}), HasSubstr("cannot be undone"));
  const Point before = run("Ada").at;
  keys("Ada", {"n", "click 20 3"});
  const auto after = standing("Ada");
  EXPECT_NE(run("Ada").at, before);
  wait(1s);
  crash();
  type("Ada", {"play"});
  EXPECT_TRUE(standing("Ada") == after);
}

}  // namespace
}  // namespace mudlark::test
