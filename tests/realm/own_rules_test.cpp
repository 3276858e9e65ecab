// Playing by a ruleset, and what becomes of characters when it changes.

#include <gmock/gmock.h>

#include "realm/laboratory.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class HouseRules : public Laboratory {
 protected:
  void rule(const std::string& text) { world.with("ruleset.toml", "extends = 'tba'\n" + text); }
  std::string reload(const std::string& text) {
    rule(text);
    if (!game->sandbox().is_playing("Root"))
      game->join("Root", {.level = realm().world().levels().top()});
    return game->type("Root", "reload");
  }

  const std::string bard = R"(
    [races.elf]
    applies = { dexterity = 2 }
    [classes.bard]
    knows = { ditty = 100 }
    learns = { ditty = 1 }
    [spells.ditty]
    mana = 7
    hours = 5
    applies = { hitroll = "level + 2" }
  )";
};

TEST_F(HouseRules, ACharacterOutlivesItsClassRaceAndSpell) {
  rule(bard);
  realm();
  game->join("Bea", {.character_class = "bard", .race = "elf", .level = 4});

  edit_player(game->player("Bea"))->skills["ditty"] = 101;
  game->type("Bea", "cast 'ditty'");
  EXPECT_EQ(game->player("Bea").stat(circle::Stat::hit_roll), 6);
  game->wait("Bea", 1min);

  rule("");
  game->crash();
  EXPECT_THAT(game->join("Bea"), AllOf(HasSubstr("no longer have the class bard"),
                                       HasSubstr("the race elf"), HasSubstr("the skill ditty")));
  game->type("Bea", "save");
  game->crash();
  EXPECT_THAT(game->join("Bea"), Not(HasSubstr("no longer")));

  reload(bard);
  EXPECT_THAT(game->seen("Bea"), HasSubstr("once more have the class bard"));
  EXPECT_THAT(game->type("Bea", "score"), HasSubstr("Level 4 elf bard"));
  EXPECT_EQ(game->player("Bea").player->skill("ditty"), 101);
}

TEST_F(HouseRules, ChangingTheLevelsMakesNobodyStaffAndNobodyMortal) {
  rule("levels.mortal = 100\n");
  realm();
  game->join("Bea", {.level = 34});
  EXPECT_FALSE(game->player("Bea").is_staff());
  EXPECT_THAT(reload(""), HasSubstr("is reloaded"));
  EXPECT_FALSE(game->player("Bea").is_staff());
  EXPECT_THAT(game->type("Bea", "goto 101"), Not(HasSubstr("Room 101")));
  EXPECT_EQ(game->player("Root").level, 34);

  reload("levels.mortal = 100\n");
  EXPECT_EQ(game->player("Bea").level, 34);
  EXPECT_EQ(game->player("Root").level, 104);
  EXPECT_THAT(game->type("Root", "goto 101"), HasSubstr("Room 101"));
}

TEST_F(HouseRules, AMistakeStopsAReloadAndTheOldRulesGoOn) {
  rule("formulas.damage = 400\nformulas.hit = true\nformulas.damage_taken = 'amount'\n");
  resets = "M 0 101 1 100\n";
  realm();
  EXPECT_THAT(reload("formulas.damage = '4 +'\n"),
              AllOf(HasSubstr("not reloaded"), HasSubstr("ruleset.toml:2")));
  EXPECT_THAT(type("kill toad\nlook toad"), Not(HasSubstr("is dead")));
  EXPECT_EQ(
      realm().world().room(100)->people.find([](const auto& one) { return one.is_mob(); })->health,
      100);
}

TEST_F(HouseRules, CommandsCanBeTurnedOffReorderedAndMoved) {
  rule("[commands]\noff = ['steal']\nfirst = 'score'\nlevels.look = 11\n");
  EXPECT_THAT(type("s"), HasSubstr("Level 10 mage"));
  EXPECT_THAT(type("commands"), AllOf(HasSubstr("score"), Not(HasSubstr("steal"))));
  EXPECT_THAT(type("look"), Not(HasSubstr("Room 100")));
}

TEST_F(HouseRules, ARemortOpensAClassAndKeepsWhatWasLearnt) {
  rule("remort.level = 10\n[classes.lich]\nafter = ['mage']\n");
  edit_player(ada())->skills["fireball"] = 80;
  EXPECT_THAT(type("remort"), HasSubstr("lich"));
  EXPECT_THAT(type("remort lich\nscore"), HasSubstr("Level 10 mage"));
  EXPECT_THAT(type("remort lich now\nscore"), HasSubstr("Level 1 lich"));
  EXPECT_THAT(type("practice"), HasSubstr("fireball"));
  EXPECT_THAT(type("remort mage now"), HasSubstr("all the lives"));
}

TEST_F(HouseRules, StaffCanSeeTheTablesOfAClass) {
  rule(bard);
  realm();
  game->join("Root", {.level = 34});
  EXPECT_THAT(game->type("Root", "show thaco"), HasSubstr("ard"));
  EXPECT_THAT(game->type("Root", "show experience"), HasSubstr("4,000"));
  EXPECT_THAT(game->type("Root", "who"), HasSubstr("2 "));
  wait(10min);
}

}  // namespace
}  // namespace mudlark::test
