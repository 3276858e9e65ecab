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
  EXPECT_THAT(rules->classes, ElementsAre(testing::Field(&circle::Calling::name, "conjurer"),
                                          testing::Field(&circle::Calling::id, "ferryman")));
  EXPECT_THAT(rules->races, ElementsAre(testing::Field(&circle::Calling::id, "human"),
                                        testing::Field(&circle::Calling::name, "half-otter")));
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

TEST_F(Drafting, NeverReplacesARulesetAndNeedsSource) {
  EXPECT_THROW(tools::draft_ruleset(project("tests/data/fork-source"), out.path()), Failure);
  EXPECT_THROW(tools::draft_ruleset(project("docs"), out / "other"), Failure);
}

}  // namespace
}  // namespace mudlark::test
