#include "asylum/calendar.hpp"
#include "asylum/clinic.hpp"

// What lasts longer than a day: the ward's scheme, the story, and the word about tomorrow.
namespace mudlark::test {
namespace {

using namespace asylum;
using std::chrono::days;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AsylumWeek : public Clinic {
 protected:
  AsylumWeek() {
    today = std::chrono::year(2026) / 3 / 2;  // A Monday.
    folder.write("LASTDAY.DAT", "03/02/26\r\n");
    enrol("Ada");
    enrol("Bea");
  }

  void leave_one_shift() {
    folder.write("SCHEME.DAT",
                 "monday 03/02/26\nneeded 3\njob-1 3\njob-2 3\njob-3 2\nhelper 4 Bea\n");
  }
};

TEST_F(AsylumWeek, EveryoneHasOneShiftADayAndEachJobHasItsCost) {
  EXPECT_THAT(call("Ada", {"S", "1", "S"}), AllOf(HasSubstr("0 of 3"), HasSubstr("needs 8 more"),
                                                  HasSubstr("done today's shift")));
  EXPECT_THAT(call("Bea", {"S", "2"}), AllOf(HasSubstr("Ada 1"), HasSubstr("needs 7 more")));
  EXPECT_EQ(player(1).closet_fights, 19);
  EXPECT_EQ(player(2).money, 130);
  today += days(1);
  EXPECT_THAT(call("Ada", {"S", "3"}), HasSubstr("needs 6 more"));
  EXPECT_EQ(player(1).hit_points, 15);
  skip_to(Content::Perk::shifts);
  EXPECT_THAT(call("Ada", {"S", "1"}), HasSubstr("needs 4 more"));
}

TEST_F(AsylumWeek, AFinishedSchemePaysEachHelperOnceHoweverLateTheyCall) {
  leave_one_shift();
  EXPECT_THAT(call("Ada", {"S", "3", "S"}),
              AllOf(HasSubstr("That finishes it"), HasSubstr("a quarter more bucks")));
  EXPECT_EQ(player(1).experience, 10);
  EXPECT_THAT(file("TODAY.NWS"), HasSubstr("put the last touch"));
  today += days(8);
  EXPECT_THAT(call("Bea", {}), HasSubstr("envelope for your 4 shifts"));
  EXPECT_THAT(call("Bea", {}), Not(HasSubstr("envelope")));
  EXPECT_EQ(player(2).experience, 40);
}

TEST_F(AsylumWeek, TwoWhoRaceForTheLastShiftAreNotBothCharged) {
  leave_one_shift();
  EXPECT_THAT(call("Ada", {"S", [&] { call("Bea", {"S", "3"}); }, "3"}),
              HasSubstr("Somebody finished that"));
  EXPECT_EQ(player(1).hit_points, 20);
  EXPECT_EQ(player(2).experience, 50);
}

TEST_F(AsylumWeek, AnUnfinishedSchemeEndsOnSundayNightAndPaysNothing) {
  leave_one_shift();
  const Content::SchemeText& first = scheme_text_on(content(), today);
  today += days(6);
  EXPECT_THAT(call("Ada", {"S"}), AllOf(HasSubstr(first.name), HasSubstr(": tonight")));
  today += days(1);
  EXPECT_THAT(call("Bea", {"S"}), AllOf(HasSubstr(first.failure), Not(HasSubstr("envelope")),
                                        Not(HasSubstr(first.plan)), HasSubstr("0 of 3")));
  today -= days(1);
  call("Somebody in another time zone", {});
  EXPECT_THAT(file("SCHEME.DAT"), HasSubstr("monday 03/09/26"));
}

TEST_F(AsylumWeek, WhatThePorterSaysAtBedtimeComesTrue) {
  for (std::size_t night = 0; night < content().occasions.size(); ++night) {
    const std::string bedtime = call("Ada", {"Q"});
    const auto promised = std::ranges::find_if(content().occasions, [&](const auto& one) {
      return bedtime.find(one.eve) != std::string::npos;
    });
    ASSERT_NE(promised, content().occasions.end());
    const int stash = player(1).stash;
    today += days(1);
    EXPECT_THAT(call("Ada", {}), HasSubstr(promised->notice));
    EXPECT_THAT(bedtime, HasSubstr(fmt::format("be {} bucks better", player(1).stash - stash)));
  }
}

TEST_F(AsylumWeek, EachLevelOpensOneChapterAndAnOlderPlayerCatchesUp) {
  enrol("Cal", [](Player& cal) { cal.level = 3; });
  EXPECT_THAT(call("Cal", {"P"}), AllOf(HasSubstr("parcel (new)"), HasSubstr("1. The Parcel")));
  EXPECT_THAT(call("Cal", {"P", "1", "P", "2", "P", "2", "P"}),
              AllOf(HasSubstr("1. The Parcel"), HasSubstr("3. Under Observation"),
                    HasSubstr("goes on at level 4"), Not(HasSubstr("Personnel"))));
  EXPECT_EQ(notes(3).sly_choices, 2);
  EXPECT_THAT(call("Cal", {}), Not(HasSubstr("parcel (new)")));
}

TEST_F(AsylumWeek, TheEndingFollowsTheChoicesAndTheStoryStartsAgain) {
  for (const auto& [sly, ending] : std::map<int, const char*>{
           {0, "by a working party"}, {6, "signs out"}, {12, "wrong way round"}}) {
    const std::string alias = fmt::format("Sly {}", sly);
    const int number = enrol(alias, [](Player& one) {
      make_mighty(one);
      one.level = 12;
      one.code = "1111";
    });
    std::vector<Step> steps;
    for (int chapter = 0; chapter < 12; ++chapter)
      steps.insert(steps.end(), {"P", chapter < sly ? "2" : "1"});
    steps.insert(steps.end(), {"X", "T", "1111", fight_on});
    EXPECT_THAT(call(alias, steps), HasSubstr(ending));
    EXPECT_EQ(notes(number).chapters_read, 0);
  }
}

}  // namespace
}  // namespace mudlark::test
