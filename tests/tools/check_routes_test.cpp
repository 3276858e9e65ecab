#include "tools/checking.hpp"

namespace mudlark::test {
namespace {

/// The start, 100, and a room 101 that no exit leads to.
TestWorld& with_an_island(TestWorld& world, std::string_view start_triggers = "") {
  return world.with("1.wld",
                    room(100) + std::string(start_triggers) + room(101, way(0, 100)) + "$\n");
}

TEST(Unreachable, AnAreaIsReportedOnce) {
  TestWorld world;
  world.with("1.wld", room(100, way(0, 101)) + room(101, way(2, 100)) + room(110, way(1, 111)) +
                          room(111, way(0, 100)) + room(112, way(3, 111)) + room(120) + "$\n");
  EXPECT_THAT(
      found(world, "unreachable"),
      ElementsAre("1.wld:21: no way leads to room 110 (Room 110), or the 2 rooms joined to it",
                  HasSubstr("room 120 (Room 120)")));
  EXPECT_THAT(found(world, "no-way-out"), IsEmpty());
}

TEST(Unreachable, NotALandmarkOrAPetShopsStockRoom) {
  for (const char* settings :
       {"[rooms]\nstaff = 101\n", "[rooms]\nnewcomer = 101\n", "[rooms]\nfrozen = 101\n",
        "[[behaviour]]\nkind = 'pet-shop'\nrooms = [100]\nstock_room = 101\n"}) {
    TestWorld world;
    EXPECT_EQ(found(with_an_island(world), "unreachable").size(), 1);
    EXPECT_THAT(found(world.with("world.toml", settings), "unreachable"), IsEmpty()) << settings;
  }
}

TEST(Unreachable, NotAHouseAGodRoomOrAClosedZone) {
  TestWorld world;
  world
      .with("1.wld",
            room(100) + flagged_room(101, "l") + flagged_room(102, "k") + room(200) + "$\n")
      .with("2.zon", "#2\nTwo~\n299 5 2 1\nS\n$\n")
      .with("world.toml", "[files.'2.zon']\n" + std::string(as_darkover));
  EXPECT_THAT(found(world, "unreachable"), IsEmpty());
  world.with("2.zon", "#2\nTwo~\n299 5 2 0\nS\n$\n");
  EXPECT_THAT(found(world, "unreachable"), ElementsAre(HasSubstr("room 200")));
}

TEST(Unreachable, NotWhereMobsSetOutFrom) {
  TestWorld world;
  with_an_island(world).with("1.mob", mob(100) + "$\n").resets("M 0 100 1 101\n");
  EXPECT_THAT(found(world, "unreachable"), IsEmpty());
}

TEST(Unreachable, NotTheFirstRoomOfATbaZone) {
  TestWorld world;
  world.with("1.wld", room(100) + room(101) + "$\n").with("world.toml", "[rooms]\nstart = 101\n");
  EXPECT_EQ(found(world, "unreachable").size(), 1);
  world.with("world.toml", "dialect = 'tba'\n[rooms]\nstart = 101\n");
  EXPECT_THAT(found(world, "unreachable"), IsEmpty());
}

TEST(Unreachable, NobodyWalksThroughADeathRoom) {
  TestWorld world;
  world.with("1.wld",
             room(100, way(0, 101)) + flagged_room(101, "b", way(0, 102)) + room(102) + "$\n");
  EXPECT_THAT(found(world, "unreachable"), ElementsAre(HasSubstr("room 102")));
  EXPECT_THAT(found(world, "no-way-out"), IsEmpty());
}

TEST(Routes, YCommandsMakeWaysInAndOut) {
  TestWorld world;
  world.with("1.wld", room(100) + room(101) + "$\n").with("world.toml", as_darkover);
  world.with("1.zon", "#1\nOne~\n199 5 2\nR 0 10\nY 1 100 0 101\nS\n$\n");
  EXPECT_THAT(found(world, "unreachable"), IsEmpty());
  EXPECT_THAT(found(world, "no-way-out"), ElementsAre(HasSubstr("room 101")));
  world.with("1.zon", "#1\nOne~\n199 5 2\nY 0 100 0 101\nY 0 101 2 100\nS\n$\n");
  EXPECT_THAT(found(world, "no-way-out"), IsEmpty());
}

TEST(Routes, TriggersMakeWaysInOnlyIfAttached) {
  for (const char* body : {"%teleport% %actor% 101", "  WTELEPORT all 101", "%door% 100 n room 101",
                           "%at% 100 %teleport% %actor% 101", "mgoto 101",
                           "set there 101\n%teleport% %actor% %there%"}) {
    TestWorld world;
    with_an_island(world).with("9.trg", trigger(900, 2, body) + "$\n");
    EXPECT_EQ(found(world, "unreachable").size(), 1) << body;
    EXPECT_THAT(found(with_an_island(world, "T 900\n"), "unreachable"), IsEmpty()) << body;
    with_an_island(world).resets("T 0 2 900 100\n");
    EXPECT_THAT(found(world, "unreachable"), IsEmpty()) << body;
  }
}

TEST(Routes, ACommentInATriggerIsNoWayIn) {
  TestWorld world;
  with_an_island(world, "T 900\n")
      .with("9.trg", trigger(900, 2, "* %teleport% %actor% 101") + "$\n");
  EXPECT_EQ(found(world, "unreachable").size(), 1);
}

TEST(Routes, APortalLeadsOnOnceItLoads) {
  TestWorld world;
  with_an_island(world)
      .with("1.obj", object(100, "12 0 0") + "T 900\n$\n")
      .with("9.trg", trigger(900, 1, "%teleport% %actor% 101") + "$\n");
  EXPECT_EQ(found(world, "unreachable").size(), 1);
  EXPECT_THAT(found(world.resets("O 0 100 1 100\n"), "unreachable"), IsEmpty());
}

TEST(NoWayOut, IsReportedWhereTheTrapEnds) {
  TestWorld world;
  world.with("1.wld", room(100, way(5, 101)) + room(101, way(5, 102)) + room(102, way(0, 103)) +
                          room(103, way(2, 102) + way(4, -1)) + "$\n");
  EXPECT_THAT(found(world, "no-way-out"),
              ElementsAre(HasSubstr("out of room 102 (Room 102), or the 1 room joined to it")));
}

TEST(NoWayOut, NotIfATriggerFreesOrKills) {
  const auto with_body = [](const char* body) {
    TestWorld world;
    world.with("1.wld", room(100, way(5, 101)) + room(101) + "T 900\n$\n")
        .with("9.trg", trigger(900, 2, body) + "$\n");
    return found(world, "no-way-out");
  };
  EXPECT_EQ(with_body("%echo% Drip.").size(), 1);
  EXPECT_EQ(with_body("%teleport% newt 100").size(), 1);
  EXPECT_THAT(with_body("%teleport% %actor% 100"), IsEmpty());
  EXPECT_THAT(with_body("%teleport% %actor% %actor.came_from%"), IsEmpty());
  EXPECT_THAT(with_body("%damage% %actor% 999"), IsEmpty());
}

TEST(NoWayOut, NotIfWhatSentThePlayerGoesAlong) {
  TestWorld world;
  world.with("1.wld", room(100) + room(101) + "$\n")
      .with("9.trg", trigger(900, 1, "%teleport% %actor% 101\n%teleport% %actor% 100") + "$\n")
      .resets("O 0 100 1 100\n");
  EXPECT_THAT(found(world.with("1.obj", object(100) + "T 900\n$\n"), "no-way-out"), IsEmpty());
  EXPECT_EQ(found(world.with("1.obj", object(100, "12 0 0") + "T 900\n$\n"), "no-way-out").size(),
            1);
}

TEST(NoWayOut, NotIfATriggerFetchesThePlayerBack) {
  const auto then = [](const std::string& rest) {
    TestWorld world;
    world.with("1.wld", room(100) + "T 900\n" + room(101) + "$\n")
        .with("9.trg", trigger(900, 2, "%teleport% %actor% 101\n" + rest) + "$\n");
    return found(world, "no-way-out");
  };
  EXPECT_EQ(then("wait 5 s").size(), 1);
  EXPECT_THAT(then("wait 5 s\n%teleport% %actor% 100"), IsEmpty());
  EXPECT_THAT(then("%at% 101 %teleport% all 100"), IsEmpty());
}

TEST(NoWayOut, AGuessAccusesNoRoom) {
  TestWorld world;
  world.with("1.wld", room(100) + "T 100\n" + room(101) + "$\n")
      .with("1.trg", trigger(100, 2, "%teleport% %actor% %somewhere%") + "$\n");
  EXPECT_THAT(found(world, "no-way-out"), IsEmpty());
  EXPECT_THAT(found(world, "unreachable"), IsEmpty());
}

TEST(Routes, ALongRoadNeedsNoDeepStack) {
  std::string rooms;
  for (int vnum = 100; vnum < 30'100; ++vnum) rooms += room(vnum, way(0, vnum + 1));
  TestWorld world;
  world.with("1.wld", rooms + room(30'100) + "$\n")
      .with("1.zon", "#1\nOne~\n100 40000 9 2\nS\n$\n");
  EXPECT_THAT(found(world.folder().path(), "no-way-out"), ElementsAre(HasSubstr("room 30100")));
}

}  // namespace
}  // namespace mudlark::test
