#include "asylum/clinic.hpp"

// What is kept for a player who is cut off, or who stays away.
namespace mudlark::test {
namespace {

using namespace asylum;
using testing::HasSubstr;
using testing::Not;

class AsylumAbsence : public Clinic {
 protected:
  AsylumAbsence() {
    enrol("Ada", [](Player& ada) { ada.level = 7; });
    enrol("Bea");
  }

  void pass_days(int count) {
    for (; count > 0; --count) {
      today += std::chrono::days(1);
      call("Bea", {});
    }
  }
};

TEST_F(AsylumAbsence, TheTenthNightFreesTheRecordAndAReturnBringsAllOfItBack) {
  folder.write("PLAYERS.DAT", file("PLAYERS.DAT").replace(108, 6, "add-on"));
  call("Bea", {"W", "ada", "Come back soon", ""});
  pass_days(9);
  const std::string record = file("PLAYERS.DAT").substr(0, 240);
  ASSERT_EQ(player(1).alias, "Ada");
  pass_days(1);
  EXPECT_EQ(player(1).alias, "DELETED2");
  EXPECT_EQ(file("NAMELIST.DAT"), "Bea ~Bea\r\n");
  EXPECT_EQ(file("AWAY/PLAYERS.DAT"), record);

  EXPECT_THAT(call("Cal", {"ADA", "Cal", "M"}),
              AllOf(HasSubstr("one of those already"), Not(HasSubstr("Come back soon"))));
  EXPECT_EQ(player(1).alias, "Cal");
  pass_days(3);
  EXPECT_THAT(call("Ada", {"N", "N"}), AllOf(HasSubstr("things were kept"),
                                             HasSubstr("Come back soon"), HasSubstr("relapsed")));
  EXPECT_EQ(player(3).level, 7);
  EXPECT_EQ(player(3).stash, lunatix::read_player(record).stash);
  EXPECT_EQ(file("PLAYERS.DAT").substr(480 + 108, 6), "add-on");
  EXPECT_EQ(file("AWAY/NAMELIST.DAT"), "");
  EXPECT_THAT(call("Ada", {}), Not(HasSubstr("things were kept")));
}

TEST_F(AsylumAbsence, ACallThatBringsTheTenthNightStillFindsItsPlayer) {
  pass_days(9);
  today += std::chrono::days(1);
  EXPECT_THAT(call("Ada", {"V"}), HasSubstr("Level 7"));
}

TEST_F(AsylumAbsence, OnlyItsOwnAccountBringsAPlayerBack) {
  call_as({.name = "Ada", .number = 7}, {});
  pass_days(10);
  EXPECT_THAT(call_as({.name = "Ada", .number = 9}, {}), HasSubstr("Sign as"));
  EXPECT_THAT(call_as({.name = "Ada", .number = 7}, {"V"}), HasSubstr("Level 7"));
}

TEST_F(AsylumAbsence, AnAliasThatAnotherProgramGaveAwayIsNumbered) {
  pass_days(10);
  enrol("ADA");
  folder.write("NAMELIST.DAT", "Bea ~Bea\r\nCal ~ADA\r\n");
  EXPECT_THAT(call("Ada", {"V"}), HasSubstr("Ms Ada 2 Level 7"));
  EXPECT_THAT(call("Cal", {"V"}), HasSubstr("Ms ADA Level 1"));
}

TEST_F(AsylumAbsence, NobodyIsMovedWhileTheirNameMayBeDamaged) {
  folder.write("NAMELIST.DAT", "Ada Ada\r\nBea ~Bea\r\n");
  pass_days(12);
  EXPECT_EQ(player(1).alias, "Ada");
}

TEST_F(AsylumAbsence, ALetterGoesOnFromWhereItWasCutOff) {
  call("Ada", {"W", "bea", "One", [&] { EXPECT_THAT(file("DRAFT.1"), HasSubstr("One")); }});
  EXPECT_THAT(call("Ada", {"Q"}), AllOf(HasSubstr("> One"), Not(HasSubstr("Corridor"))));
  EXPECT_THAT(call("Ada", {"Three", ""}), HasSubstr("Corridor"));
  EXPECT_EQ(file("MAIL.2"), "`3From `%Ada`7:\r\nOne\r\nQ\r\nThree\r\n|A1   Ada\r\n");
  EXPECT_FALSE(std::filesystem::exists(folder / "DRAFT.1"));
}

TEST_F(AsylumAbsence, ADraftCanBeTornUpAndABlankOneIsNotKept) {
  call("Ada", {"W", "bea", "One"});
  call("Ada", {"/a", "W", "bea"});
  EXPECT_THAT(call("Ada", {}), HasSubstr("Corridor"));
  EXPECT_FALSE(std::filesystem::exists(folder / "MAIL.2"));
}

TEST_F(AsylumAbsence, ADraftFollowsItsWriterAndFindsItsReader) {
  enrol("Cal");
  call("Ada", {"W", "cal", "One"});
  pass_days(10);
  EXPECT_THAT(call("Dot", {"Dot", "F"}), Not(HasSubstr("One")));
  call("Ada", {"Two", ""});
  call("Eve", {"Eve", "F"});
  EXPECT_THAT(call("Cal", {}), HasSubstr("From Ada: One Two Reply to Ada?"));
}

}  // namespace
}  // namespace mudlark::test
