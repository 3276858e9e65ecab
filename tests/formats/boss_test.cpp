#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "base/file_descriptor.hpp"
#include "formats/boss/data_files.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view bat = "& Bat~\n%X'80000004'\n23 1 30 80 1 5\n0 -2 0 0 0\n2d6\n-\n";

class BossFiles : public testing::Test {
 protected:
  /// Returns each error, as its line and code.
  std::vector<std::string> read(std::string_view name, std::string_view text) {
    const TempFolder scratch;
    scratch.write(name, text);
    Diagnostics diagnostics;
    folder = boss::read_folder(scratch.path(), project("content/dungeon"), diagnostics);
    std::vector<std::string> found;
    for (const Diagnostic& one : diagnostics.sorted()) {
      if (one.code.severity != Severity::note)
        found.push_back(std::to_string(one.line) + " " + std::string(one.code.name));
    }
    return found;
  }

  static std::string with(std::string_view text, std::string_view old, std::string_view fresh) {
    return std::string(text).replace(text.find(old), old.size(), fresh);
  }

  boss::DataFiles folder;
};

TEST_F(BossFiles, AreReadAsTheGameHasThemOrAsTheNotesDescribe) {
  const boss::Object expected{
      "& Bat~", 0x8000'0004, boss::Tval::sporting, 1, 30, 80, 1, 5, 0, -2, 0, 0, 0, {2, 6}, '-'};
  const std::string record(bat);
  const std::string signed_record = with(bat, "%X'80000004'", "-2147483644");
  const std::array texts{"2\nA remark\n" + record + "---\n" + record,
                         "----\n" + signed_record + "----\n----\n" + signed_record + "----\n",
                         "\xEF\xBB\xBF 2 \r\n\r\n--\r\n" +
                             with(with(bat, "%X", "%x"), "2d6\n", "2D6  \r\n\n") + record};
  for (const std::string& text : texts) {
    EXPECT_THAT(read("OBJECTS.DAT", text), IsEmpty());
    EXPECT_THAT(folder.objects, ElementsAre(expected, expected));
  }
}

TEST_F(BossFiles, HaveEachFaultReportedWithItsLineAndLoseOnlyThatRecord) {
  const auto faults = std::to_array<std::array<std::string_view, 3>>({
      {"23 1", "24 1", "5 bad-tval"},
      {"2d6", "2x6", "7 bad-dice"},
      {"2d6", "2d0", "7 bad-dice"},
      {"0 -2 0 0 0\n", "", "3 short-record"},
      {"0 -2 0 0 0", "0 -2", "6 bad-numbers"},
      {"80000004", "8000000G", "4 bad-flags"},
      {"\n-\n", "\nab\n", "8 bad-glyph"},
  });
  for (const auto& [old, fresh, expected] : faults) {
    EXPECT_THAT(
        read("objects.dat", "2\n---\n" + with(bat, old, fresh) + "---\n" + std::string(bat)),
        ElementsAre(expected));
    EXPECT_EQ(folder.objects.size(), 1) << expected;
  }
  EXPECT_THAT(read("objects.dat", "1\n---\n" + with(bat, "23 1", "20 13")),
              ElementsAre("5 no-ammunition"));
  EXPECT_THAT(read("objects.dat", "3\n---\n" + std::string(bat)), ElementsAre("1 wrong-count"));
  EXPECT_THAT(read("invent.dat", bat), ElementsAre("0 too-few"));
}

TEST_F(BossFiles, OfMonstersAndSkillsDoToo) {
  const std::string rat =
      "rat\n%X'00000002'\n%X'00000013'\n%X'00002002'\n10 1 8 4 1\n7 10 0 3 0\n1\n1d3\n1 2 1d2|14 2 "
      "0d0\n1\n";
  EXPECT_THAT(
      read("monsters.dat", "3\n" + with(rat, "1d3\n", "") + with(rat, "14 2", "32 2") + rat),
      ElementsAre("2 short-record", "19 bad-numbers"));
  ASSERT_EQ(folder.monsters.size(), 1);
  EXPECT_EQ(folder.monsters[0].casts_one_in, 3);
  EXPECT_EQ(folder.monsters[0].attacks.at(1).type, 14);
  EXPECT_THAT(read("skills.dat", "** One\n1\nZap\n1 1 1 1\n"), ElementsAre("1 short-record"));
}

TEST_F(BossFiles, OfConstantsAreReadAlikeHoweverTheyWereSaved) {
  const boss::Constants expected{.level_width = 99, .last_day = 30};
  for (const std::string_view text :
       {"level_width 99\nlast_day 30\n", "level_width 99\rlast_day 30",
        "\xEF\xBB\xBF# Short\r\n\r\n  LEVEL_WIDTH\t99  # narrow\r\nlast_day\xC2\xA0+30#\r\n"}) {
    EXPECT_THAT(read("CONSTANTS.DAT", text), IsEmpty());
    EXPECT_EQ(folder.constants, expected);
  }
}

TEST_F(BossFiles, OfConstantsHaveEachFaultReportedWithItsLine) {
  const auto faults = std::to_array<std::array<std::string_view, 2>>({
      {"romos 12", "2 unknown-constant"},
      {"rooms", "2 bad-constant"},
      {"rooms = 12", "2 bad-constant"},
      {"rooms 12.5", "2 bad-constant"},
      {"newcomer_one_in 0", "2 bad-constant"},
      {"level_height 60", "2 bad-constant"},
      {"last_day 40", "2 repeated-constant"},
      {"food_weak 2000", "2 crossed-constants"},
  });
  for (const auto& [line, expected] : faults) {
    EXPECT_THAT(read("constants.dat", "last_day 30\n" + std::string(line)), ElementsAre(expected));
    EXPECT_EQ(folder.constants.last_day, 30);
  }
}

TEST_F(BossFiles, WithoutConstantsHaveThoseThatSuitTheirMonsters) {
  EXPECT_THAT(read("objects.dat", bat), IsEmpty());
  EXPECT_EQ(folder.constants.kit_resale, 0);
  EXPECT_THAT(read("monsters.dat", read_bytes(project("content/dungeon/monsters.dat")).value()),
              IsEmpty());
  EXPECT_EQ(folder.constants, boss::Constants());
  EXPECT_EQ(folder.constants.level_height, 66);
  EXPECT_EQ(folder.constants.level_width, 198);
  EXPECT_EQ(folder.constants.kit_resale, 1);
}

TEST(BossCheck, NamesTheFileLineAndRemedyOfAMisspeltConstant) {
  const TempFolder scratch;
  scratch.write("constants.dat", "\nlast_dya 30\n");
  const RunResult ran = run_mudlark({"dungeon", "check", scratch.path()});
  EXPECT_EQ(ran.status, 1);
  for (const char* part :
       {"constants.dat:2: error:", "did you mean 'last_day'?", "= Choose a name"})
    EXPECT_THAT(ran.output, HasSubstr(part));
}

TEST(BossCorpus, HasItsCountsAndNoErrors) {
  NEEDS_CORPUS();
  const RunResult ran = run_mudlark({"dungeon", "check", corpus("boss"), "--format", "json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(
      boost::json::parse(ran.output),
      boost::json::parse(
          R"({"counts": {"objects": 379, "stock": 243, "monsters": 385}, "diagnostics": []})"));

  Diagnostics diagnostics;
  const boss::DataFiles folder =
      boss::read_folder(corpus("boss"), project("content/dungeon"), diagnostics);
  std::vector<std::ptrdiff_t> usable;
  for (const auto& block : folder.skills)
    usable.push_back(
        std::ranges::count_if(block, [](const boss::Skill& skill) { return skill.level != 99; }));
  EXPECT_THAT(usable, ElementsAre(0, 33, 32, 32, 31, 31, 30, 21));
}

TEST(BossCheck, EndsWithTheStatusOfWhatItFound) {
  const TempFolder scratch;
  EXPECT_EQ(run_mudlark({"dungeon", "check"}).status, 0);
  EXPECT_EQ(run_mudlark({"dungeon", "check", scratch.path()}).status, 2);
  scratch.write("objects.dat", "---\n& Bat\n0\n");
  const RunResult ran = run_mudlark({"dungeon", "check", scratch.path()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("objects.dat:2: error:"));
}

}  // namespace
}  // namespace mudlark::test
