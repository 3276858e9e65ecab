// MOBprograms in a Circle world.

#include <gmock/gmock.h>

#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class MobPrograms : public testing::Test {
 protected:
  /// Ada, of level 10, is in room 101. The newt is to her south, with a pebble.
  void start(const std::string& programs) {
    world.resets("M 0 100 1 100\nO 0 100 1 100\n")
        .with("1.wld",
              room(100, "D0\n~\n~\n0 -1 101\n") + room(101, "D2\n~\n~\n0 -1 100\n") + "$\n")
        .with("1.mob", mob(100) + programs + "|\n" + mob(101) + "$\n")
        .with("1.obj", object(100) + "$\n");
    game = std::make_unique<TestRealm>(world.folder().path());
    game->join("Ada", {.sex = circle::Sex::female, .level = 10, .room = 101});
  }
  std::string type(std::string_view line) {
    const std::string seen = game->type("Ada", line);
    EXPECT_THAT(game->realm().audit(), testing::IsEmpty());
    return seen;
  }

  TestWorld world;
  std::unique_ptr<TestRealm> game;
};

TEST_F(MobPrograms, GreetByTheirConditions) {
  start(
      ">greet_prog 100~\nif level($n) > 20\nor isnpc($n)\n  say Sir\nelse\n  if sex($n) == 2\n    "
      "mpecho $I bows to $n, and $s boots.\n  endif\n  break\nendif\nsay Unreached\n~\n");
  EXPECT_THAT(type("south"), AllOf(HasSubstr("newt bows to Ada, and her boots."),
                                   Not(HasSubstr("Sir")), Not(HasSubstr("Unreached"))));
}

TEST_F(MobPrograms, ListenForWordsPhrasesAndActs) {
  start(
      ">speech_prog fish eel~\nsay Word\n~\n>speech_prog p low tide~\nsay Phrase\n~\n>act_prog p "
      "jigs~\nsay Act\n~\n");
  type("south");
  EXPECT_THAT(type("say an eel"), HasSubstr("Word"));
  EXPECT_THAT(type("say tide is low"), Not(HasSubstr("Phrase")));
  EXPECT_THAT(type("say at LOW TIDE"), HasSubstr("Phrase"));
  EXPECT_THAT(type("emote jigs"), HasSubstr("Act"));
}

TEST_F(MobPrograms, TakeGiftsAndBribes) {
  start(">give_prog pebble~\nmpjunk $o\nmpmload 101\n~\n>bribe_prog 10~\nmptransfer $n 101\n~\n");
  for (const char* line : {"south", "get pebble", "give pebble newt"}) type(line);
  EXPECT_EQ(game->realm().world().object_count(100), 0);
  EXPECT_EQ(game->realm().world().mob_count(101), 1);
  edit(game->player("Ada"))->gold = 19;
  type("give 9 coins 2.newt");
  EXPECT_EQ(game->player("Ada").room->vnum(), 100);
  type("give 10 coins 2.newt");
  EXPECT_EQ(game->player("Ada").room->vnum(), 101);
}

TEST_F(MobPrograms, HaveLastWordsAndMayPurgeThemselves) {
  start(">death_prog 100~\nsay Farewell\nmppurge self\n~\n");
  type("south");
  const std::string first_blow = type("kill newt");
  EXPECT_THAT(first_blow + game->wait("Ada", 1min),
              AllOf(HasSubstr("Farewell"), HasSubstr("is dead")));
}

TEST_F(MobPrograms, CannotRunForEverOrBeGivenByPlayers) {
  start(">speech_prog again~\nmpforce $n say again\n~\n");
  type("south");
  EXPECT_LT(type("say again").size(), 2000);
  type("mpmload 101");
  EXPECT_EQ(game->realm().world().mob_count(101), 0);
}

TEST_F(MobPrograms, AFlawIsReportedAndTheRestRuns) {
  start(">greet_prog 100~\nif isblue($n)\nsay Blue\nendif\nsay Hello\n~\n");
  world.load();
  EXPECT_THAT(world.findings(), ElementsAre(AllOf(HasSubstr("1.mob:12"), HasSubstr("`isblue`"))));
  EXPECT_THAT(type("south"), AllOf(HasSubstr("Hello"), Not(HasSubstr("Blue"))));
}

}  // namespace
}  // namespace mudlark::test
