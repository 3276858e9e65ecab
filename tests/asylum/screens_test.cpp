#include "asylum/clinic.hpp"
#include "base/cp437.hpp"

// What a caller is shown on the way in, and what becomes of what they type and are sent.
namespace mudlark::test {
namespace {

using namespace asylum;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using AsylumScreens = Clinic;

TEST_F(AsylumScreens, TheWayInTakesOneKeyADay) {
  enrol("Ada");
  today += std::chrono::days(1);
  types_lines = false;
  const std::string first = call("Ada", {""});
  EXPECT_THAT(first, AllOf(HasSubstr("ENQUIRE WITHIN"), HasSubstr("The Daily Incident"),
                           HasSubstr("Go to bed")));
  EXPECT_EQ(first.find("Press a key"), first.rfind("Press a key"));
  EXPECT_THAT(call("Ada", {}), AllOf(HasSubstr("Go to bed"), Not(HasSubstr("Press a key"))));
}

TEST_F(AsylumScreens, TheDeadAreShownAllOfTheNews) {
  enrol("Ada", [](Player& ada) { kill(ada); });
  folder.write("TODAY.NWS", "One\r\nTwo\r\nThree\r\nFour\r\nFive\r\nSix\r\n");
  EXPECT_THAT(call("Ada", {}), AllOf(HasSubstr("you are dead"), HasSubstr("night porter"),
                                     HasSubstr("One Two Three Four Five Six")));
}

TEST_F(AsylumScreens, NothingThatIsTypedIsCutWithoutAWord) {
  EXPECT_THAT(call("Ada", {"Sixteen Letters!", "`4Fourteen Chars", "Fifteen Letters", "F"}),
              AllOf(HasSubstr("room for 15 letters, and that needs 16. Sign"),
                    HasSubstr("Each colour takes two")));
  EXPECT_EQ(player(1).alias, "Fifteen Letters");
  EXPECT_THAT(call("Ada", {"K", "S", "Y", std::string(200, 'x')}), HasSubstr("room for only"));
  EXPECT_THAT(call("Ada", {"X", "T", "01101"}), HasSubstr("Four digits"));
  EXPECT_FALSE(player(1).tried_escape);
}

TEST(AsylumText, APhonesPunctuationBecomesPlain) {
  EXPECT_EQ(cp437::from_utf8("“It’s ‘tea’ – at 4—5…” é ☃"), "\"It's 'tea' - at 4-5...\" \x82 ?");
}

TEST_F(AsylumScreens, ALetterThatWasReadCanBeReadAgainAnsweredAndThrownAway) {
  enrol("Ada");
  enrol("Bea");
  folder.write("MAIL.2", "From an add-on\r\n");
  call("Bea", {});
  call("Ada", {"W", "bea", "Tea at four", ""});
  call("Bea", {"N"});
  EXPECT_THAT(call("Bea", {"M", "3", "M", "1", "Y", "Yes please", "", "N"}),
              AllOf(HasSubstr("1 From Ada: Tea at four 2 From an add-on"),
                    HasSubstr("no letter of that number")));
  EXPECT_THAT(file("MAIL.1"), HasSubstr("Yes please"));
  call("Bea", {"M", "2", "Y"});
  EXPECT_EQ(file("KEPT.2"), "`3From `%Ada`7:\r\nTea at four\r\n|A1   Ada\r\n");
}

TEST_F(AsylumScreens, AFullShoeboxLosesItsOldestLetterAndSaysSo) {
  enrol("Ada");
  folder.write("KEPT.1", std::string(65'520, 'x') + "\r\n|A0\r\n");
  folder.write("MAIL.1", "The newest\r\n");
  EXPECT_THAT(call("Ada", {}), HasSubstr("takes the oldest: 1 letter"));
  EXPECT_THAT(file("KEPT.1"), testing::StartsWith("The newest\r\n"));
}

}  // namespace
}  // namespace mudlark::test
