#include "dungeon/hero/skills.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/test_room.hpp"

namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(DungeonAdvice, SendsNobodyShoppingForAComputerThatTheyCarry) {
  TestRoom room;
  room.give(with_bit(Tval::floppy, 10));
  EXPECT_THAT(room.keys("r"), HasSubstr("computer store"));
  room.give({.name = "& Abacus", .tval = Tval::computer, .subval = 300, .number = 1});
  EXPECT_EQ(room.keys("r"), "Your Abacus is in your pack. Wear it first.\n");
  EXPECT_THAT(room.keys("wr"), HasSubstr("The disk survives"));
}

TEST(DungeonAdvice, SendsNobodyShoppingForALightThatTheyCarry) {
  TestRoom room;
  room.hero.worn[Slot::light]->p1 = 0;
  EXPECT_THAT(room.keys("0"), HasSubstr("general store"));
  room.give({.name = "& Cell", .tval = Tval::batteries, .number = 1, .p1 = 50});
  EXPECT_THAT(room.keys("0"), HasSubstr("wants batteries"));
  room.give({.name = "& Torch", .tval = Tval::light, .number = 1, .p1 = 50});
  EXPECT_THAT(room.keys("0"), HasSubstr("the one in your pack"));
}

TEST(DungeonAdvice, SaysWhereTheGunIs) {
  TestRoom room;
  EXPECT_EQ(room.keys("f"), "You are not holding a gun.\n");
  room.give({.name = "& Pistol", .tval = Tval::gun, .number = 1});
  EXPECT_THAT(room.keys("f"), HasSubstr("the one in your pack"));
  room.keys("wx");
  EXPECT_THAT(room.keys("f"), HasSubstr("Swap to it"));
}

TEST(DungeonAdvice, NamesTheLevelAtWhichAFirstSkillComes) {
  int late_starters = 0;
  for (const Class character_class : enumerators<Class, 9>()) {
    dungeon::Run run = new_run(own_data(), 1, character_class);
    if (!run.hero.class_info().book || !run.hero.skills.empty()) continue;
    SCOPED_TRACE(run.hero.title());
    const auto said_to = [&](std::string_view key) {
      press(run, key);
      return run.messages.back().text;
    };
    if (!learnable_skills(run).empty()) {
      EXPECT_THAT(said_to("m"), HasSubstr("Study (G)"));
      continue;
    }
    ++late_starters;
    const std::string on_using = said_to("m");
    const std::string on_studying = said_to("G");
    while (learnable_skills(run).empty() && run.hero.level < highest_level) ++run.hero.level;
    const std::string truth = fmt::format("Your first comes at level {}.", run.hero.level);
    EXPECT_THAT(on_using, AllOf(HasSubstr(truth), Not(HasSubstr("Study"))));
    EXPECT_THAT(on_studying, HasSubstr(truth));
  }
  EXPECT_GT(late_starters, 0);
  EXPECT_THAT(TestRoom().keys("m"), HasSubstr("You carry no book"));
}

TEST(DungeonAdvice, TellsTheOfficesFromTheStairsUp) {
  TestRoom room;
  go_to_depth(room.run, 0);
  EXPECT_THAT(room.keys("<"), HasSubstr("The < here is the offices"));
}

TEST(DungeonPickingUp, LeavesAQuarterOfTheLoadForWhatIsAskedFor) {
  TestRoom room;
  const int max = room.hero.max_load();
  const auto weighing = [](int weight) {
    return boss::Object{.name = "& Weight", .tval = Tval::sporting, .weight = weight, .number = 1};
  };
  room.leave({1, 0}, weighing(max * 3 / 4));
  room.leave({2, 0}, weighing(11));
  room.leave({3, 0}, weighing(10));
  EXPECT_THAT(room.keys("l"), HasSubstr("You take"));
  EXPECT_THAT(room.keys("l"), HasSubstr("You leave a Weight"));
  EXPECT_THAT(room.keys("l"), HasSubstr("You take")) << "a pound is a trifle";
  EXPECT_THAT(room.keys("hg"), HasSubstr("You take"));
  EXPECT_EQ(room.hero.load(), max * 3 / 4 + 21);
}

}  // namespace
}  // namespace mudlark::test
