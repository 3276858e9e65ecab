#include "tools/checking.hpp"

namespace mudlark::test {
namespace {

/// Rooms 100 and 101, whose exits to each other are on lines 9 and 19, and keys 150 and 151.
TestWorld& with_door(TestWorld& world, std::string_view near, std::string_view far) {
  return world.with("1.wld", room(100, way(0, 101, near)) + room(101, way(2, 100, far)) + "$\n")
      .with("1.obj", object(150, "18 0 a") + object(151, "18 0 a") + "$\n");
}

constexpr std::string_view both_locked = "D 0 100 0 2\nD 0 101 2 2\n";

TEST(Doors, OnOneSideOnly) {
  TestWorld world;
  EXPECT_THAT(found(with_door(world, "1 -1", "0 -1"), "one-sided-door"),
              ElementsAre(StartsWith("1.wld:19: there is no door south of room 101")));
  EXPECT_THAT(found(with_door(world, "1 -1", "2 -1"), "one-sided-door"), IsEmpty());
}

TEST(Doors, AnExitThatLeadsElsewhereIsNoOtherSide) {
  TestWorld world;
  world.with("1.wld", room(100, way(0, 101, "1 -1")) + room(101, way(2, 101)) + "$\n")
      .resets("D 0 100 0 1\n");
  EXPECT_THAT(found(world, "one-sided-door"), IsEmpty());
  EXPECT_THAT(found(world, "door-states"), IsEmpty());
}

TEST(Doors, WithTwoKeys) {
  TestWorld world;
  EXPECT_THAT(found(with_door(world, "1 150", "1 151"), "door-keys"),
              ElementsAre(AllOf(StartsWith("1.wld:19:"), HasSubstr("151"), HasSubstr("150"))));
  for (const char* far : {"1 150", "1 -1", "1 0", "1 999"}) {
    EXPECT_THAT(found(with_door(world, "1 150", far), "door-keys"), IsEmpty()) << far;
  }
}

TEST(Doors, ResetDifferently) {
  TestWorld world;
  with_door(world, "1 -1", "1 -1");
  EXPECT_THAT(found(world.resets("D 0 100 0 1\n"), "door-states"),
              ElementsAre(AllOf(StartsWith("1.zon:4:"), HasSubstr("is never reset"))));
  EXPECT_THAT(found(world.resets("D 0 100 0 1\nD 0 101 2 2\n"), "door-states"),
              ElementsAre(AllOf(StartsWith("1.zon:5:"), HasSubstr("locked"), HasSubstr("closed"))));
  for (const char* commands : {"", "D 0 100 0 0\n", "D 0 100 0 1\nD 0 101 2 1\n",
                               "D 0 100 0 2\nD 0 100 0 1\nD 0 101 2 1\n"}) {
    EXPECT_THAT(found(world.resets(commands), "door-states"), IsEmpty()) << commands;
  }
}

TEST(Doors, NotIfHiddenOnOneSideSeasonalOrMoved) {
  TestWorld world;
  with_door(world, "1 -1", "1 -1").with("world.toml", as_darkover);
  const auto with_commands = [&](const std::string& commands) {
    return found(world.with("1.zon", "#1\nOne~\n199 5 2\n" + commands + "S\n$\n"), "door-states");
  };
  EXPECT_EQ(with_commands("D 0 100 0 4\n").size(), 1);
  EXPECT_THAT(with_commands("D 0 100 0 4\nD 0 101 2 1\n"), IsEmpty());
  EXPECT_THAT(with_commands("D 0 100 0 1\nD 0 101 2 1\nC 0 0 4\nD 1 100 0 2\n"), IsEmpty());
  EXPECT_THAT(with_commands("D 0 100 0 1\nY 0 100 0 100\n"), IsEmpty());
}

TEST(Doors, ShutWhereThereIsNone) {
  TestWorld world;
  with_door(world, "1 -1", "0 -1").resets("D 0 100 0 1\nD 0 101 2 1\n");
  EXPECT_THAT(found(world, "no-door"), ElementsAre(StartsWith("1.zon:5:")));
  EXPECT_THAT(found(world, "one-sided-door"), IsEmpty());
  EXPECT_THAT(found(world.resets("D 0 101 2 0\n"), "no-door"), IsEmpty());
}

TEST(Keys, ThatNeverLoadAreReportedOnce) {
  TestWorld world;
  EXPECT_THAT(found(with_door(world, "1 150", "1 150"), "key-never-loads"), IsEmpty());
  EXPECT_THAT(found(world.resets(both_locked), "key-never-loads"),
              ElementsAre(AllOf(StartsWith("1.wld:9:"), HasSubstr("object 150"))));
  world.resets(std::string(both_locked) + "O 0 150 0 100\n");
  EXPECT_EQ(found(world, "key-never-loads").size(), 1);
}

TEST(Keys, ComeFromResetsShopsTriggersAndTheKit) {
  const std::vector<std::pair<std::string, std::string>> sources{
      {"2.zon", "#2\nTwo~\n200 299 9 2\nM 0 100 1 100\nG 1 150 1\nS\n$\n"},
      {"world.toml", "[newcomer]\nkit = [150]\n"},
      {"ruleset.toml", "extends = 'circle'\n[spells.create-food]\ncreates = 150\n"},
      {"1.shp", shop(100, "150\n")},
      {"9.trg", trigger(900, 0, "%load% obj 150") + "$\n"},
      {"9.trg", trigger(900, 0, "%door% 101 south flags a") + "$\n"}};
  for (const auto& [file, text] : sources) {
    TestWorld world;
    with_door(world, "1 150", "1 150").resets(both_locked).with("1.mob", mob(100) + "T 900\n$\n");
    EXPECT_EQ(found(world, "key-never-loads").size(), 1);
    EXPECT_THAT(found(world.with(file, text), "key-never-loads"), IsEmpty()) << text;
  }
}

TEST(Keys, OfAChestMatterOnlyIfTheChestLoads) {
  TestWorld world;
  world.with("1.obj", object(100, "15 0 0", "10 13 150 0") + object(150, "18 0 a") + "$\n");
  EXPECT_THAT(found(world, "key-never-loads"), IsEmpty());
  EXPECT_THAT(found(world.resets("O 0 100 1 100\n"), "key-never-loads"),
              ElementsAre(StartsWith("1.obj:7: object 100")));
}

}  // namespace
}  // namespace mudlark::test
