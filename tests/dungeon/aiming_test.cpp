#include "dungeon/combat/projectiles.hpp"
#include "dungeon/input/line_input.hpp"
#include "dungeon/map/level_change.hpp"
#include "dungeon/test_room.hpp"
#include "dungeon/view/view.hpp"

// Aiming at anything in sight.
namespace mudlark::test {
namespace {

using namespace dungeon;
using testing::AllOf;
using testing::HasSubstr;

/// Its hero has a gun of range 10, and cannot miss.
class DungeonAiming : public testing::Test, public TestRoom {
 protected:
  DungeonAiming() {
    wear({.name = "& Pistol", .tval = Tval::gun, .subval = 12, .p1 = 10, .dice = {1, 1}});
    give({.name = "& Round~", .tval = Tval::forty_five, .subval = 300, .number = 50});
    hero.talents[Talent::gun] = 1'000'000;
    keys("5");
  }

  Monster& named(const std::string& name, Point offset) {
    return monster(offset, [&](Species& species) { species.name = name; });
  }
  std::string say(std::string_view line) {
    return press_keys_for_line(run, line, [&](std::string_view key) { dungeon::press(run, key); })
        .text.str();
  }
  /// Presses keys as at a terminal, and returns the screen.
  std::string on_screen(std::initializer_list<std::string_view> pressed) {
    std::string frame;
    for (const std::string_view key : pressed) {
      if (const auto meant = view.interpret(run, key)) dungeon::press(run, *meant);
      Screen screen(80, 24);
      view.draw(run, screen);
      frame = glyphs_on(screen);
    }
    return frame;
  }

  View view;
};

TEST_F(DungeonAiming, ALoneFoeIsShotAtAnyAngle) {
  const Monster& foe = monster({5, -2});
  EXPECT_THAT(keys("f"), HasSubstr("You shoot the dummy"));
  EXPECT_LT(foe.health, 1000);
}

TEST_F(DungeonAiming, NoRoundIsSpentUnaskedOutOfRangeOrThroughABystander) {
  monster({12, 1});
  monster({-6, 2});
  monster({-3, 1}, [](Species& species) { species.nature = {Nature::innocent}; });
  keys("f");
  EXPECT_THAT(shown(), HasSubstr("Nobody is in range"));
  EXPECT_EQ(hero.pack.front().number, 50);
}

TEST_F(DungeonAiming, OnScreenTabChoosesAndADirectionStillFires) {
  const Monster& rat = named("rat", {3, 1});
  const Monster& goose = named("goose", {-5, 2});
  const Monster& newt = named("newt", {0, -7});
  EXPECT_THAT(on_screen({"f"}), AllOf(HasSubstr("Aim at a rat (harmless): 1 south, 3 east?"),
                                      HasSubstr("[d]"), HasSubstr("Tab next")));
  EXPECT_THAT(on_screen({"tab"}), HasSubstr("Aim at a goose"));
  on_screen({"enter"});
  EXPECT_LT(goose.health, 1000);
  EXPECT_EQ(rat.health + newt.health, 2000);
  on_screen({"f", "k"});
  EXPECT_LT(newt.health, 1000);
  on_screen({"f", "f"});
  EXPECT_LT(rat.health, 1000);
}

TEST_F(DungeonAiming, AThingIsThrownToTheVerySquareThatTheCursorIsOn) {
  hero.pack.clear();
  give({.name = "& Brick", .tval = Tval::thrown, .weight = 1});
  EXPECT_THAT(on_screen({"v", "*", "l", "l", "l", "u"}),
              HasSubstr("Aim at the floor: 1 north, 4 east?"));
  on_screen({"enter"});
  EXPECT_TRUE(run.level.floor_items.contains(home + Point{4, -1}));
}

TEST_F(DungeonAiming, InLinesATargetHasANumberANameAndAPlace) {
  const Monster& rat = named("rat", {3, 1});
  const Monster& goose = named("sewer goose", {-5, 2});
  say("fire");
  EXPECT_THAT(shown(), HasSubstr("2) A sewer goose (harmless): 2 south, 5 west"));
  for (const char* nonsense : {"3", "badger", "900 north", "199 west", "1 n 1 s"})
    EXPECT_THAT(say(nonsense), HasSubstr("anything in range")) << nonsense;
  EXPECT_EQ(hero.pack.front().number, 50);
  say("back");
  for (const char* line : {"fire 2", "fire at goose", "fire 2 south, 5 west"}) {
    const int before = goose.health;
    EXPECT_EQ(say(line), "");
    EXPECT_LT(goose.health, before) << line;
  }
  EXPECT_EQ(rat.health, 1000);

  run.level.monsters.pop_back();
  EXPECT_NE(say("fire goose"), "") << "the rat was not named";
  EXPECT_EQ(rat.health, 1000);
}

TEST(DungeonLinesOfFire, ReachEverySquareThatIsInSight) {
  dungeon::Run run = new_run(own_data(), 1);
  go_to_depth(run, 5);  // A field of pillars.
  run.level.monsters.clear();
  int in_sight = 0;
  for (int tried = 0; tried < 30; ++tried) {
    run.at = {10 + 5 * tried, 30};
    run.level.each_near(run.at, longest_shot, [&](Point at) {
      if (at == run.at || !run.level[at].is_open()) return;
      in_sight += run.level.has_sight(run.at, at) ? 1 : 0;
      EXPECT_EQ(has_clear_shot(run, at), run.level.has_sight(run.at, at));
    });
  }
  EXPECT_GT(in_sight, 1000);
}

}  // namespace
}  // namespace mudlark::test
