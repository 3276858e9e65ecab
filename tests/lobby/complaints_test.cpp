#include <gmock/gmock.h>

#include "lobby/moderating.hpp"

// Players' reports of one another, from their making to their review.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Moderating, AComplaintCarriesWhatWasHeardAndWaitsForTheStaff) {
  type("Mod", "quit");
  type("Eve", "tell ada you smell\nemote sneers.\ntell root a secret");
  type("Ada", "report eve is rude");
  EXPECT_THAT(seen("Mod"), HasSubstr("Ada has reported Eve"));
  crash();
  EXPECT_THAT(type("Mod", "complaints 1"),
              AllOf(HasSubstr("is rude"), HasSubstr("Eve tells you, 'you smell'"),
                    HasSubstr("Eve sneers."), Not(HasSubstr("secret"))));
  EXPECT_THAT(type("Mod", "complaints 1 done\ncomplaints"), HasSubstr("There are no complaints."));
}

TEST_F(Moderating, AClosedComplaintCanBeReviewedForThirtyDays) {
  type("Eve", "gossip toad\ngossip toad\ngossip toad\ngossip frog");
  type("Ada", "report eve is rude");
  type("Mod", "complaints 1 done had a word");
  EXPECT_THAT(seen("Ada"), AllOf(HasSubstr("dealt with your report"), Not(HasSubstr("a word"))));
  EXPECT_THAT(type("Root", "complaints 1 done"), HasSubstr("Mod has closed that already."));
  crash(24h * 29);
  EXPECT_THAT(log_in("Root"), AllOf(HasSubstr("Which game?"), Not(HasSubstr("to look at"))));
  EXPECT_THAT(
      type("Root", "complaints 1"),
      AllOf(HasSubstr("(3 times) Eve gossips, 'toad'\r\n"), HasSubstr("  Eve gossips, 'frog'"),
            HasSubstr("Mod closed it at"), HasSubstr("had a word")));
  type("Ada", "report eve again");
  EXPECT_THAT(type("Root", "inspect eve"), HasSubstr("Complaints about them: 1 (closed), 2\r\n"));
  EXPECT_THAT(type("Root", "complaints closed"), testing::ContainsRegex("Ada +Eve +Mod"));
  crash(24h);
  wait("", 2min);
  EXPECT_THAT(type("Root", "complaints closed"), HasSubstr("No complaint has been closed"));
  EXPECT_THAT(type("Root", "complaints"), HasSubstr("again"));
}

TEST_F(Moderating, OnlyOpenComplaintsCountAgainstAPlayerAndOnlySoManyClosedOnesAreKept) {
  for (int made = 0; made < 5; ++made) type("Ada", "report eve is rude");
  EXPECT_THAT(type("Ada", "report eve is rude"), HasSubstr("yet to deal with"));
  for (int number = 2; number <= 202; ++number) {
    ASSERT_TRUE(console({"close-complaint", std::to_string(number)}).is_done) << number;
    hub().turn(nullptr, [&] { EXPECT_TRUE(lobby().complaints.open({.by = "Ada"})); });
  }
  EXPECT_NE(lobby().complaints.find(1), nullptr);
  EXPECT_EQ(lobby().complaints.find(2), nullptr);
  EXPECT_NE(lobby().complaints.find(3), nullptr);
}

TEST_F(Moderating, AComplaintFollowsARename) {
  type("Ada", "report eve has a rude name\nreport mod is unfair");
  type("Root", "rename eve Evelyn\nrename mod Maud\nrename ada Adele");
  EXPECT_THAT(type("Maud", "complaints 1"), HasSubstr("Adele reported Eve (of Evelyn)"));
  EXPECT_THAT(type("Maud", "complaints 2"), HasSubstr("no complaint with that number"));
}

TEST_F(Moderating, AReporterIsAdvisedToIgnoreOnlyIfThatWouldHelp) {
  EXPECT_THAT(type("Ada", "report eve is rude"), HasSubstr("'ignore Eve'"));
  type("Ada", "ignore eve");
  for (const char* line : {"report eve is rude", "report mod is unfair"})
    EXPECT_THAT(type("Ada", line), AllOf(HasSubstr("Thank you."), Not(HasSubstr("'ignore"))))
        << line;
}

}  // namespace
}  // namespace mudlark::test
