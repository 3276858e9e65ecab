#include "realm/ticks/resets.hpp"

#include <gtest/gtest.h>

#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using namespace realm;

class Resets : public testing::Test {
 protected:
  Resets() {
    draft
        .with("1.wld",
              room(100, "D0\n~\ndoor~\n1 -1 101\n") + room(101, "D2\n~\ndoor~\n1 -1 100\n") + "$\n")
        .with("1.mob", mob(100) + mob(101, -1000) + "$\n")
        .with("1.obj", object(100) + object(101) + object(102, "15 0 a", "50 0 -1 0") +
                           object(103, "9 k ad") + "$\n");
  }

  World& run(std::string_view commands, int times = 1) {
    world = std::make_unique<World>(draft.resets(commands).load(), prose, dice, timers, undo);
    for (int i = 0; i < times; ++i) again();
    return *world;
  }
  void again() const { reset_zone(*world, world->zones[0]); }
  const Character& newest_mob() const { return *world->room(100)->people.newest(); }

  TestWorld draft;
  Dice dice{1};
  Prose prose;
  Timers timers{{}};
  UndoLog undo;
  std::unique_ptr<World> world;
};

TEST_F(Resets, EachLineLoadsOneUpToItsOwnLimit) {
  EXPECT_EQ(run("M 0 100 3 100\nO 0 100 2 100\nO 0 101 0 100\n", 5).mob_count(100), 3);
  EXPECT_EQ(world->object_count(100), 2);
  EXPECT_EQ(world->object_count(101), 0);
}

TEST_F(Resets, AnItemAtItsLimitCostsTheMobItsLaterItems) {
  run("M 0 100 2 100\nG 1 100 1\nG 2 101 9\n", 2);
  EXPECT_TRUE(newest_mob().inventory.empty());
  EXPECT_EQ(world->object_count(101), 1);
}

TEST_F(Resets, AFailedLoadLeavesTheCurrentMob) {
  run("M 0 100 1 100\nM 0 101 0 100\nG 1 100 9\nG 0 101 9\n");
  EXPECT_EQ(world->object_count(100), 0);
  EXPECT_EQ(newest_mob().inventory.newest()->vnum(), 101);
}

TEST_F(Resets, ACommandThatFindsNoMobNeverRunsAgain) {
  run("M 0 100 1 100\nG 0 100 9\n", 2);
  world->destroy(newest_mob());
  again();
  EXPECT_TRUE(newest_mob().inventory.empty());
}

TEST_F(Resets, EquipHeedsAlignmentButNotWearFlags) {
  run("M 0 101 1 100\nE 1 103 9 5\nE 1 100 9 6\nE 1 101 9 6\nG 1 102 9\nE 1 101 9 18\nG 1 101 9\n");
  EXPECT_FALSE(newest_mob().worn(Slot::body));
  EXPECT_EQ(newest_mob().worn(Slot::head)->vnum(), 100);
  EXPECT_EQ(newest_mob().inventory.size(), 2)
      << "a full slot succeeds, and a slot that does not exist fails";
  EXPECT_EQ(world->object_count(101), 0);
}

TEST_F(Resets, PutUsesTheNewestContainerWhereverItIs) {
  run("O 0 102 9 101\nM 0 100 1 100\nG 1 102 9\nP 1 100 9 102\n");
  EXPECT_EQ(newest_mob().inventory.newest()->contents.size(), 1);
  EXPECT_TRUE(world->room(101)->objects.newest()->contents.empty());
}

TEST_F(Resets, ContainersNestNoDeeperThanTheLimit) {
  EXPECT_EQ(run("O 0 102 1 100\nP 0 102 99 102\n", 50).object_count(102), 1 + 32);
  draft.with("world.toml", "[limits]\ncontainer_nesting = 3\n");
  EXPECT_EQ(run("O 0 102 1 100\nP 0 102 99 102\n", 50).object_count(102), 1 + 3);
}

TEST_F(Resets, ADoorIsSetOnOneSide) {
  EXPECT_EQ(run("D 0 100 0 2\nD 1 100 0 7\n").room(100)->exits[0].state(), DoorState::locked);
  EXPECT_EQ(world->room(101)->exits[0].state(), DoorState::open);
}

TEST_F(Resets, RemoveSucceedsEvenWithNothingToRemove) {
  EXPECT_EQ(run("R 0 100 102\nO 1 102 9 100\nP 1 100 9 102\n", 3).object_count(102), 1);
  EXPECT_EQ(world->object_count(100), 1);
}

TEST_F(Resets, WhatNamesNothingFails) {
  run("O 0 100 9 100\nO 1 999 9 100\nO 1 101 9 100\nO 0 102 9 -1\n");
  EXPECT_EQ(world->object_count(101), 0);
  EXPECT_EQ(world->object_count(102), 1);
}

TEST_F(Resets, FollowTheirLifespanAndMode) {
  const auto mobs_after = [&](int mode, Duration length, bool occupied) {
    draft.with("1.zon", fmt::format("#1\nOne~\n100 199 3 {}\nM 0 100 99 100\nS\n$\n", mode));
    TestRealm game(draft.folder().path());
    if (occupied) game.join("Ada");
    game.sandbox().wait(length);
    return game.realm().world().mob_count(100);
  };
  EXPECT_EQ(mobs_after(2, 179s, true), 1);
  EXPECT_EQ(mobs_after(2, 7min, true), 3);
  EXPECT_EQ(mobs_after(1, 7min, true), 1);
  EXPECT_EQ(mobs_after(1, 7min, false), 3);
  EXPECT_EQ(mobs_after(0, 7min, false), 1);
}

}  // namespace
}  // namespace mudlark::test
