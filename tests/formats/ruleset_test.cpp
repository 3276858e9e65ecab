// Reading rulesets, and worlds whose records have layouts of their own.

#include <gmock/gmock.h>

#include "formats/settings/failure.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OwnRules : public testing::Test {
 protected:
  std::shared_ptr<const circle::Ruleset> read(const std::string& text) {
    world.with("ruleset.toml", "extends = 'circle'\n" + text);
    return circle::read_ruleset(world.folder() / "ruleset.toml");
  }
  std::string complaint(const std::string& text) {
    try {
      read(text);
    } catch (const Failure& failure) {
      return failure.what();
    }
    return "none";
  }
  const circle::Lib& load(const std::string& text) {
    read(text);
    return world.load();
  }
  static std::string field(const auto& record, std::string_view name) {
    const SharedText* value = circle::field_named(record.fields, name);
    return value ? value->str() : "none";
  }

  TestWorld world;
};

TEST_F(OwnRules, ChangeOnlyWhatTheyName) {
  const auto rules = read(
      "without = ['classes.thief']\n[spells.armor]\nmana = 9\n[classes.bishop]\nlike = 'cleric'\n");
  EXPECT_EQ(rules->spell("armor")->cost.highest, 9);
  EXPECT_EQ(rules->spell("armor")->number, 1);
  EXPECT_EQ(rules->class_named("thief"), nullptr);
  EXPECT_EQ(rules->class_named("bishop")->learns.at("heal"), 16);
  EXPECT_EQ(rules->class_named("bishop")->number, std::nullopt);
}

TEST_F(OwnRules, MayBeSplitOverFilesHoweverTheyWereSaved) {
  world.folder().write("more/levels.toml", "\uFEFF[Levels]  \r\n\r\nMortal = 50\r\n");
  const auto rules = read("include = ['more/levels.toml']\n");
  EXPECT_EQ(rules->levels.last_mortal(), 50);
  EXPECT_EQ(rules->levels.top(), 54);
  // A table of experience goes on in steps like its last: 8,000,000 less 7,400,000.
  EXPECT_EQ(rules->class_named("mage")->experience_for(33), 9'200'000);
}

TEST_F(OwnRules, AListOfExperienceMayStandStill) {
  const auto rules = read("[classes.mage]\nexperience = [1, 50, 80, 80]\n");
  const circle::CharacterClass& mage = *rules->class_named("mage");
  EXPECT_EQ(std::pair(mage.experience_for(4), mage.experience_for(5)), std::pair(80L, 110L));
  for (const std::string flat : {"[1, 1]", "'min(level, 5)'"})
    EXPECT_THAT(complaint("[classes.mage]\nexperience = " + flat), HasSubstr("must need more"));
}

TEST_F(OwnRules, ANumberIsTakenFromTheSpellThatHadIt) {
  const auto rules = read("[spells.spark]\nnumber = 26\ndamage = '1d4'\n");
  EXPECT_EQ(rules->spell_numbered(26)->id, "spark");
  EXPECT_EQ(rules->spell("fireball")->number, std::nullopt);
}

TEST_F(OwnRules, AMistakeIsGivenItsPlace) {
  const std::map<std::string, std::pair<std::string, std::string>> mistakes{
      {"[formulas]\nhit = '1d20 > levle'\n", {"ruleset.toml:3", "did you mean `level`?"}},
      {"[formulas]\nfirst = 'second'\nsecond = 'first'\n", {"ruleset.toml:4", "depends on itself"}},
      {"[classes.mage.learns]\nfirebal = 3\n", {"ruleset.toml:3", "did you mean `fireball`?"}},
      {"[classes.mage]\nhelth_roll = 3\n", {"ruleset.toml:3", "health_roll"}},
      {"[classes.mage]\nexperience = [1, 50, 40]\n", {"ruleset.toml:3", "level 3 must need more"}},
      {"[sectors]\nbog = 12\nfen = 12\n", {"ruleset.toml:4", "given twice"}},
      {"[room_flags]\nfar = 160\n", {"ruleset.toml:3", "159"}},
      {"[spells.glow]\ngives = 'invisible'\n", {"ruleset.toml:2", "hours"}},
      {"[layout.mob]\nhead = ['level*99']\n", {"ruleset.toml:3", "a count from 1 to 32"}},
      {"include = ['ruleset.toml']\n", {"ruleset.toml:2", "part of this ruleset already"}},
      {"include = ['absent.toml']\n", {"ruleset.toml:2", "there is no file"}},
      {"without = ['classes']\n", {"ruleset.toml", "there must be a class"}}};
  for (const auto& [text, parts] : mistakes)
    EXPECT_THAT(complaint(text), AllOf(HasSubstr(parts.first), HasSubstr(parts.second)));
}

TEST_F(OwnRules, AddToWhatAnIncludedFileTakesAwayOrNumbers) {
  world.folder().write("more.toml", "without = 'classes.cleric'\n[sectors]\nswamp = 12\n");
  const auto rules =
      read("include = ['more.toml']\nwithout = ['classes.thief']\n[sectors.swamp]\nmoves = 5\n");
  EXPECT_EQ(rules->class_named("thief"), nullptr);
  EXPECT_EQ(rules->class_named("cleric"), nullptr);
  EXPECT_THAT(complaint("[formulas]\nhit = 'x = 1; x = 2; x'\n"), HasSubstr("names `x` twice"));
}

TEST_F(OwnRules, NumberFlagsAndTermsOfAnyWidth) {
  world.with("1.wld", "#100\nBog~\nWet.\n~\n1 a 0 0 b 8\nD10\n~\n~\n0 -1 100\nS\n$\n");
  const circle::Lib& lib = load(
      "[room_flags]\nhaunted = 0\ndark = 97\n[sectors]\nbog = { number = 8, moves = 7 }\n"
      "[directions]\nin = { number = 10, opposite = 'out' }\nout = { number = 11, opposite = 'in' "
      "}\n");
  const circle::RoomRecord& bog = *lib.rooms.find(100);
  EXPECT_THAT(lib.ruleset->room_flags.names_of(bog.flags), ElementsAre("dark", "haunted"));
  EXPECT_EQ(lib.ruleset->sectors[bog.sector].moves, 7);
  EXPECT_EQ(lib.ruleset->name_of(bog.exits.at(0).direction), "in");
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST_F(OwnRules, LayoutsReadAForksRecords) {
  world.with("1.zon", "#1\nOne~\nWren\n199 10 2\n3 9\nM 0 100 1 100 25\nS\n$\n")
      .with("1.wld",
            "#100\nFord~\nWet.\n~\n1 0 7\n4 east\nP\nferry\nS\n#101\nBank~\nDry.\n~\n1 0 2\nS\n$\n")
      .with("1.mob",
            "#100\neel~\nan eel~\nAn eel.\n~\n~\nb 0 0 E\nX12 40 1d1+5 1d2\n0 30\n8 8 0\nRace: "
            "4\nE\n$\n")
      .with("1.obj", "#100\nhat~\na hat~\nA hat.~\n~\n9 0 a\n1 2 3 4 5\n1 1 0\nL 15\nQ 1\n$\n");
  const circle::Lib& lib = load(R"(
    [layout]
    zone.head = ["name~", "builders~", "top lifespan mode", "min_level max_level"]
    reset = { M = "chance", percent = "100 - chance" }
    room.head = ["name~", "description~", "zone flags sector", "[sector = 7] speed flow"]
    room.sections = [["P", "special"]]
    mob.head = ["keywords~", "name~", "room_line~", "description~", "flags affects alignment kind",
      "X<level> power health damage | level _ _ health damage", "gold experience", "position default_position sex"]
    mob.keywords = { Race = "race" }
    object.head = ["keywords~", "name~", "room_line~", "action~", "type flags wear", "values*4 wear_left? wear_most", "weight cost rent"]
    object.sections = ["L level"]
  )");
  const circle::ZoneRecord& zone = lib.zones.at(0);
  EXPECT_EQ(std::tie(zone.builders, zone.max_level, zone.commands.at(0).percent),
            std::tuple("Wren", 9, 75));
  EXPECT_EQ(field(*lib.rooms.find(100), "flow"), "east");
  EXPECT_EQ(field(*lib.rooms.find(100), "special"), "ferry");
  EXPECT_EQ(field(*lib.rooms.find(101), "flow"), "none");
  const circle::MobRecord& eel = *lib.mobs.find(100);
  EXPECT_EQ(std::tuple(eel.level, field(eel, "power"), field(eel, "race")),
            std::tuple(12, "40", "4"));
  const circle::ObjectRecord& hat = *lib.objects.find(100);
  EXPECT_EQ(std::tuple(hat.level, field(hat, "wear_left"), field(hat, "wear_most")),
            std::tuple(15, "5", "none"));
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("unknown object section `Q`")));
}

TEST_F(OwnRules, AShopFileMayHaveAForksVersionAndItemTypes) {
  std::string text = shop(100, 100, 100);
  text.replace(text.find("v3.0"), 4, "v4.0");
  text.replace(text.find("1.0\n-1"), 6, "1.0\nMAGIC GATE\n-1");
  world.with("1.shp", text);
  const circle::Lib& lib = load("[item_types]\nportal = { number = 24, name = 'magic gate' }\n");
  EXPECT_EQ(lib.ruleset->item_types[lib.shops.at(0).buy_types.at(0).type].id, "portal");
}

TEST_F(OwnRules, AMobMayHaveMoreHealthThanANumberHolds) {
  std::string text = mob(100);
  world.with("1.mob", text.replace(text.find("1d1+5"), 5, "1d1+999999999999999") + "$\n");
  EXPECT_EQ(world.load().mobs.find(100)->health.bonus, INT_MAX);
}

TEST(ForkRules, LoadAllOfDeltaMud) {
  NEEDS_CORPUS();
  Diagnostics diagnostics;
  const auto lib = circle::load_lib(
      corpus("fork/lib"), {.ruleset = project("examples/deltamud/ruleset.toml")}, diagnostics);
  EXPECT_EQ(diagnostics.count(Severity::error), 0);
  EXPECT_EQ(std::tuple(lib->zones.size(), lib->rooms.size(), lib->mobs.size(), lib->objects.size()),
            std::tuple(17, 600, 103, 115));
  const circle::CharacterClass& artisan = *lib->ruleset->class_named("artisan");
  EXPECT_THAT((std::array{artisan.experience_for(3), artisan.experience_for(11),
                          artisan.experience_for(100)}),
              ElementsAre(8'047, 377'345, 97'363'228));
}

}  // namespace
}  // namespace mudlark::test
