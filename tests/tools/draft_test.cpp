// `mudlark ruleset draft`, on tests/data/fork-source: a small game's C, written for these tests.

#include "tools/ruleset/draft/draft.hpp"

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "formats/circle/ruleset/ruleset.hpp"
#include "support/test_realm.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class Drafting : public testing::Test {
 protected:
  template <class Terms>
  static std::string id_of(const Terms& terms, int number) {
    const auto meant = terms.meaning_of(number, std::nullopt);
    return meant ? terms[*meant].id : "none";
  }

  TempFolder out;
  std::string report = tools::draft_ruleset(project("tests/data/fork-source"), out.path()).text;
  std::shared_ptr<const circle::Ruleset> rules = circle::read_ruleset(out / "ruleset.toml");
};

TEST_F(Drafting, ReadsLevelsClassesAndRacesFromLiveCodeOnly) {
  EXPECT_THAT(rules->levels.firsts, ElementsAre(0, 6, 8, 9, 11));
  EXPECT_THAT(rules->classes, ElementsAre(testing::Field(&circle::ClassOrRace::name, "conjurer"),
                                          testing::Field(&circle::ClassOrRace::id, "ferryman")));
  EXPECT_THAT(rules->races, ElementsAre(testing::Field(&circle::ClassOrRace::id, "human"),
                                        testing::Field(&circle::ClassOrRace::name, "half-otter")));
  EXPECT_THAT(rules->classes[0].experience, ElementsAre(1, 1, 600, 1350, 2400, 3750, 5400));
  EXPECT_THAT(rules->classes[1].experience, ElementsAre(1, 1, 90, 200, 4000, 5000, 6000));
  EXPECT_EQ(rules->classes[1].priorities[0], circle::Stat::constitution);
}

TEST_F(Drafting, MatchesStockTermsByTheirDefines) {
  EXPECT_EQ(id_of(rules->affect_flags, 2), "sanctuary");
  EXPECT_EQ(id_of(rules->affect_flags, 33), "seasick");
  EXPECT_EQ(id_of(rules->item_types, 3), "oar");
  EXPECT_EQ(id_of(rules->item_flags, 3), "anti-ferryman");
  EXPECT_EQ(id_of(rules->stats, 3), "damage-bonus");
  EXPECT_EQ(rules->sectors[*rules->sectors.meaning_of(2)].moves, 9);
  const auto& ear = rules->slots[*rules->slots.meaning_of(2)];
  EXPECT_EQ(std::tie(ear.id, rules->wear_flags[ear.wear].id), std::tuple("ear-l", "ear"));
}

TEST_F(Drafting, GivesNoMeaningToANumberThatTheSourceLacks) {
  constexpr int stock_wield = 13;
  EXPECT_EQ(circle::stock_ruleset()->wear_flags.meaning_of(stock_wield), circle::WearFlag::wield);
  EXPECT_EQ(rules->wear_flags.meaning_of(stock_wield), std::nullopt);
}

TEST_F(Drafting, ReadsSpellsAndWhoLearnsThem) {
  const circle::Spell& armor = *rules->spell_numbered(7);
  EXPECT_EQ(std::tie(armor.id, armor.name, armor.cost.highest, armor.cost.lowest),
            std::tuple("armor", "oilskin", 44, 22));
  EXPECT_TRUE(armor.affect);
  EXPECT_TRUE(rules->spell("undertow")->is_violent);
  EXPECT_EQ(rules->spell("fireball"), nullptr);
  EXPECT_THAT(rules->classes[0].learns, ElementsAre(Pair("armor", 2), Pair("undertow", 5)));
  EXPECT_THAT(rules->classes[1].learns, ElementsAre(Pair("kick", 3)));
}

TEST_F(Drafting, ListsWhatIsLeftWithItsPlace) {
  for (const std::string& text : {report, read_file(out / "ruleset.toml")}) {
    EXPECT_THAT(text,
                AllOf(HasSubstr("game.c:5: give the spell `undertow` its effect"),
                      HasSubstr("game.c:17: write the procedure `toll` in Lua, for rooms 100"),
                      HasSubstr("game.c:20: declare [layout.room]")));
  }
}

TEST_F(Drafting, MakesAGameThatCanBePlayed) {
  out.copy(project("tests/worlds/frontier"));
  TestRealm game(out.path());
  game.join("Ada", {.character_class = "ferryman", .race = "halfotter", .level = 5});
  EXPECT_THAT(game.type("Ada", "score"), HasSubstr("Level 5 half-otter ferryman"));
  game.wait("Ada", 10min);
  EXPECT_THAT(game.sandbox().errors(), testing::IsEmpty());
  ASSERT_EQ(rules->behaviours.size(), 1);
}

/// The same game's definitions, with other code.
class DraftingCode : public testing::Test {
 protected:
  std::shared_ptr<const circle::Ruleset> draft(const std::string& code) {
    folder.write("src/structs.h", read_file(project("tests/data/fork-source/structs.h")));
    folder.write("src/game.c",
                 "const char *pc_class_types[] = {\"Conjurer\", \"Ferryman\"};\n" + code);
    report = tools::draft_ruleset(folder / "src", folder.path()).text;
    written = read_file(folder / "ruleset.toml");
    return circle::read_ruleset(folder / "ruleset.toml");
  }

  TempFolder folder;
  std::string report;
  std::string written;
};

TEST_F(DraftingCode, KeepsATableOfExperienceThatStandsStill) {
  const auto rules = draft("int level_exp(int class, int level) { return level / 2 * 100; }");
  EXPECT_THAT(rules->classes[0].experience, ElementsAre(1, 1, 100, 100, 200, 200, 300));
}

TEST_F(DraftingCode, DraftsNoNumbersFromAnAssignmentThatItCannotFollow) {
  const auto rules =
      draft("int level_exp(int class, int level) { int x = level * 1000; x <<= 1; return x; }");
  EXPECT_THAT(rules->classes[0].experience, testing::Not(testing::Contains(3000)));
  EXPECT_THAT(written, testing::HasSubstr("check the experience"));
}

TEST_F(DraftingCode, KeepsTheFractionOfAConstant) {
  const auto rules = draft(R"(int level_exp(int class, int level) {
      static const double half = 0.5;
      return (int)(1e3 * half * level); })");
  EXPECT_THAT(rules->classes[0].experience, ElementsAre(1, 1, 1000, 1500, 2000, 2500, 3000));
}

TEST_F(DraftingCode, ReadsGainsThatAreDiceAndNamesThoseThatItCannot) {
  draft(R"(int prac_params[4][2] = {{90, 80}, {20, 10}, {5, 0}, {SPELL, SKILL}};
      void advance_level(struct char_data *who) {
        switch (GET_CLASS(who)) {
          case CLASS_MAGIC_USER: add_hp = dice(2, 3); add_mana = dice(4, wits(who)); break;
          case CLASS_FERRYMAN: add_hp = dice(3, brawn(who)); add_mana = dice(1, 2); break;
        } })");
  EXPECT_THAT(written, AllOf(HasSubstr("health_roll = \"dice(2, 3)\"\ncaster = true"),
                             HasSubstr("number = 1\ncaster = false")));
  EXPECT_THAT(report, AllOf(HasSubstr("game.c:3: give `ferryman` its `health_roll`"),
                            testing::Not(HasSubstr("give `mage`"))));
}

TEST_F(DraftingCode, KeepsTheOrderOfCommandsAndListsTheForksOwn) {
  const auto rules = draft(R"(const struct command_info cmd_info[] = {
      {"RESERVED", 0, 0}, {"inland", POS_STANDING, do_move}, {"list", POS_STANDING, do_not_here},
      {"look", POS_RESTING, do_look}, {"punt", "pu", POS_STANDING, do_boating, 0},
      {"smirk", POS_RESTING, do_action}, {"qui", POS_DEAD, do_quit}, {"quit", POS_DEAD, do_quit},
      {"shutdown", POS_DEAD, do_shutdown}, {"punt", POS_DEAD, do_boating},
      {":", POS_DEAD, do_echo}, {"\n", 0, 0}};)");
  EXPECT_EQ(rules->command_order, "inland list look punt qui quit shutdown");
  EXPECT_THAT(report, HasSubstr("game.c:4: write the command `punt` in Lua, from do_boating()"));
  EXPECT_EQ(report.find("write the command"), report.rfind("write the command"));
}

TEST_F(DraftingCode, SumsUpALongListAndKeepsItInTheFile) {
  std::string rows;
  for (char last = 'a'; last <= 'f'; ++last) rows += std::string("{\"zz") + last + "\", do_zz},";
  draft("const struct command_info cmd_info[] = {" + rows + "};");
  EXPECT_THAT(report, AllOf(HasSubstr("\n6 commands"), testing::Not(HasSubstr("`zzf`"))));
  EXPECT_THAT(written, HasSubstr("`zzf`"));
}

TEST_F(DraftingCode, AsksNoLuaForWhatMudlarkHas) {
  draft(
      "void bind(void) { assign_kings_castle(); ASSIGNMOB(1, mayor); ASSIGNMOB(2, questmaster); }");
  EXPECT_THAT(report, AllOf(HasSubstr("king's castle from Mudlark's realm/presets/circle.toml"),
                            HasSubstr("the mayor's patrols"), testing::Not(HasSubstr("in Lua"))));
}

TEST_F(Drafting, NeverReplacesARulesetAndNeedsSource) {
  EXPECT_THROW(tools::draft_ruleset(project("tests/data/fork-source"), out.path()), Failure);
  EXPECT_THROW(tools::draft_ruleset(project("docs"), out / "other"), Failure);
}

}  // namespace
}  // namespace mudlark::test
