#include <gmock/gmock.h>

#include "support/test_realm.hpp"

// What a phone shows, at 45 columns.
namespace mudlark::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class NarrowWindow : public testing::Test {
 protected:
  NarrowWindow() {
    game.join("Ada");
    game.type("Ada", "width 45");
  }

  TestRealm game{project("content/starter")};
};

TEST_F(NarrowWindow, ScoreKeepsEachFigureWithItsName) {
  const std::string score = game.type("Ada", "score");
  for (const char* figure : {"Moves", "Con", "Cha", "Damroll", "Alignment", "Practices", "Load"})
    EXPECT_THAT(score, ContainsRegex(std::string(figure) + " [-+0-9]"));
  EXPECT_THAT(score, ContainsRegex("Load [0-9/]+ in [0-9/]+ items"));
}

TEST_F(NarrowWindow, ToggleGivesEachSwitchItsOwnLine) {
  EXPECT_THAT(game.type("Ada", "toggle"),
              HasSubstr("\nbrief: off\n  rooms are not described as you pass\n"));
  game.type("Ada", "width 80");
  EXPECT_THAT(game.type("Ada", "toggle"), ContainsRegex("brief +off +rooms are not"));
}

TEST_F(NarrowWindow, WhoPutsTheClassUnderTheName) {
  game.type("Ada", "title the Finder of Lost Causes");
  EXPECT_THAT(game.type("Ada", "who"),
              HasSubstr("Ada the Finder of Lost Causes\n  level 1 human warrior\n"));
}

TEST_F(NarrowWindow, HelpForNewcomersBreaksNoRow) {
  EXPECT_THAT(game.type("Ada", "help newcomer"),
              AllOf(ContainsRegex("\n  look +see where you are\n"), Not(HasSubstr("\n   "))));
}

}  // namespace
}  // namespace mudlark::test
