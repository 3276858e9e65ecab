#include "realm/actions/levels.hpp"
#include "realm/laboratory.hpp"

namespace mudlark::test {
namespace {

using namespace realm;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The toad, in room 100, gives them all.
class Quests : public Laboratory {
 protected:
  Quests() {
    resets = "M 0 101 1 100\nM 0 100 9 101\nM 0 100 9 101\nO 0 100 9 101\nO 0 100 9 101\n";
    on_mob("u 100", "return 100");  // So that no fight is left to the dice.
  }

  /// `task` is "type master flags target previous next required", and `terms` is "points penalty
  /// least-level most-level hours deliver-to quantity".
  void offer(std::string_view task, std::string_view terms, std::string_view reward = "0 0 -1") {
    file_ +=
        fmt::format("#{0}\nQuest {0}~\nq~\nDo it.\n~\nThanks.\n~\nPity.\n~\n{1}\n{2}\n{3}\nS\n",
                    ++count_, task, terms, reward);
    world.with("1.qst", file_ + "$\n");
  }

  std::string kill_newt() {
    const std::string blow = type("kill newt");
    return blow + wait(3s);
  }

 private:
  std::string file_;
  int count_ = 0;
};

auto completes() { return HasSubstr("Quest complete"); }

TEST_F(Quests, ObtainPaysEveryRewardAndIsDurable) {
  offer("0 101 0 100 -1 -1 -1", "5 0 1 30 -1 -1 2", "70 9 102");
  const auto experience = ada().experience;
  EXPECT_THAT(type("quest join 1\nnorth\nget pebble"),
              AllOf(HasSubstr("Do it."), HasSubstr("1 to go")));
  game->crash();
  EXPECT_THAT(type("quest"), HasSubstr("1 of 2 to go"))
      << "the pebble is not found again on logging in";
  ASSERT_THAT(type("south\nnorth"), HasSubstr("Room 101"));

  EXPECT_THAT(type("get pebble"), AllOf(completes(), HasSubstr("Thanks."), HasSubstr("a hat")));
  game->crash();
  EXPECT_THAT(type("quest history"), AllOf(HasSubstr("Quest 1"), HasSubstr("5 quest points")));
  EXPECT_EQ(ada().gold, 70);
  EXPECT_EQ(ada().experience, experience + 9);
}

TEST_F(Quests, ReachLeadsOnToFind) {
  offer("1 101 0 102 -1 2 -1", "1 0 1 30 -1 -1 1");
  offer("2 101 0 100 1 -1 -1", "1 0 1 30 -1 -1 1");
  EXPECT_THAT(type("quest join 2"), HasSubstr("to be done first: Quest 1"));
  EXPECT_THAT(type("quest join 1\neast"), AllOf(completes(), HasSubstr("Quest begun: Quest 2")));
  EXPECT_THAT(type("west"), Not(completes()));
  EXPECT_THAT(type("north"), completes());
  EXPECT_THAT(type("south\nquest join 1"), HasSubstr("done that already"));
}

TEST_F(Quests, KillCountsForTheGroup) {
  offer("3 101 0 100 -1 -1 -1", "1 0 1 30 -1 -1 2");
  realm();
  game->join("Bea");
  game->type("Bea", "quest join");
  type("group new");
  game->type("Bea", "group join ada");
  type("north");  // Bea need only be in the zone.
  kill_newt();
  EXPECT_THAT(game->seen("Bea"), AllOf(HasSubstr("1 to go"), Not(completes())));
  kill_newt();
  EXPECT_THAT(game->seen("Bea"), completes());
}

TEST_F(Quests, RescueNeedsTheCaptiveToBeLeftAlone) {
  resets += "M 0 101 2 101\n";
  offer("4 101 0 101 -1 -1 -1", "1 0 1 30 -1 -1 1");
  type("quest join 1\nnorth");
  EXPECT_THAT(kill_newt(), Not(completes()));
  EXPECT_THAT(kill_newt(), completes());
}

TEST_F(Quests, DeliverTakesTheItemAndMayRepeat) {
  offer("5 101 a 100 -1 -1 100", "1 0 1 30 -1 101 1");
  EXPECT_THAT(type("quest join 1"), HasSubstr("you will need a pebble"));
  type("north\nget all\nsouth");
  EXPECT_THAT(type("quest join 1\ngive pebble toad"), completes());
  EXPECT_THAT(type("quest join 1\nnorth\ngive pebble newt"),
              AllOf(HasSubstr("Quest begun"), Not(completes())));
  EXPECT_EQ(realm().world().object_count(100), 1);
}

TEST_F(Quests, ClearNeedsTheRoomEmpty) {
  offer("6 101 0 101 -1 -1 -1", "1 0 1 30 -1 -1 1");
  type("quest join 1\nnorth");
  EXPECT_THAT(kill_newt(), Not(completes()));
  EXPECT_THAT(kill_newt(), completes());
}

TEST_F(Quests, LevelsTimeAndPenalties) {
  offer("1 101 0 102 -1 -1 -1", "1 2 10 10 2 -1 1");
  offer("1 101 0 102 -1 -1 -1", "1 0 11 30 -1 -1 1");
  offer("1 101 0 102 -1 -1 -1", "1 0 1 9 -1 -1 1");
  edit_player(ada())->quest_points = 3;
  EXPECT_THAT(type("quest join 2\nquest join 3"),
              AllOf(HasSubstr("at level 11"), HasSubstr("greener")));
  EXPECT_THAT(type("quest join 1\nquest join 1\nquest leave"),
              AllOf(HasSubstr("One thing at a time"), HasSubstr("Pity."), HasSubstr("lose 2")));
  type("quest join 1");
  EXPECT_THAT(wait(game_hour), Not(HasSubstr("run out")));
  EXPECT_THAT(wait(game_hour), HasSubstr("run out"));
  EXPECT_THAT(type("east"), Not(completes()));
}

TEST_F(Quests, ExperienceNeverMakesStaffInATbaWorld) {
  for (int i = 0; i < 200; ++i) gain_experience(ada(), 100'000);
  EXPECT_EQ(ada().level, 30);
  EXPECT_THAT(type("score\nlevels"), Not(HasSubstr("level 31")));
}

}  // namespace
}  // namespace mudlark::test
