#include "asylum/clinic.hpp"

// Fights that are interrupted, and the shelter that newcomers have.
namespace mudlark::test {
namespace {

using namespace asylum;
using std::chrono::days;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using AsylumFight = Clinic;

TEST_F(AsylumFight, AHangUpIsNoWayOutOfAnyKindOfFight) {
  const std::map<std::string, std::vector<Step>> ways_in{{"Shadow", {"C", "B"}},
                                                         {"Office", {"O", "Y"}},
                                                         {"Director", {"X", "T", "1111"}},
                                                         {"Raid", {"A", "Bea"}}};
  enrol("Bea", [](Player& bea) { bea.level = 12; });
  for (const auto& [alias, steps] : ways_in) {
    const int number = enrol(alias, [&](Player& one) {
      one.level = alias == "Director" ? 12 : 11;
      one.experience = experience_to_pass(11);
      one.code = "1111";
      one.hit_points = 1;
    });
    EXPECT_THAT(call(alias, steps), HasSubstr("Your fight is kept")) << alias;
    EXPECT_THAT(call(alias, {"Q"}),
                AllOf(HasSubstr("kept your place"), Not(HasSubstr("Corridor"))));
    EXPECT_THAT(call(alias, {fight_on}), HasSubstr(alias == "Office" ? "is refused" : "You lose"));
    EXPECT_FALSE(notes(number).bout) << alias;
  }
  EXPECT_EQ(player(1).money, 150 + 75) << "the raider's forfeit";
}

TEST_F(AsylumFight, AResumedRaidKeepsItsWoundsAndPaysOnce) {
  enrol("Ada", [](Player& ada) { ada.hit_points = 500; });
  enrol("Bea");
  EXPECT_THAT(call("Ada", {"A", "Bea", "U"}), HasSubstr("You 500 Foe 8"));
  EXPECT_THAT(call("Ada", {fight_on}), HasSubstr("You 500 Foe 8"));
  call("Ada", {fight_on});
  EXPECT_EQ(player(1).money, 150 + 75 + 5);
  EXPECT_EQ(player(1).player_fights, 2);
  EXPECT_EQ(player(2).life, Life::dead);
}

TEST_F(AsylumFight, ANightDoesNotHealAFighterAndLosingDoesNotCostTheNewDay) {
  enrol("Ada", [](Player& ada) { ada.hit_points = 3; });
  enrol("Bea", make_mighty);
  call("Ada", {"A", "Bea"});
  today += days(1);
  EXPECT_THAT(call("Ada", {fight_on}),
              AllOf(HasSubstr("You 3 Foe"), HasSubstr("You lose 75"), HasSubstr("The Corridor")));
  EXPECT_EQ(player(1).life, Life::alive);
  EXPECT_EQ(player(1).hit_points, 20);
}

TEST_F(AsylumFight, AFightFollowsAPlayerAwayAndIsNotLeftToTheNextInTheirRecord) {
  enrol("Ada", make_mighty);
  enrol("Bea");
  call("Ada", {"A", "Bea"});
  for (int night = 0; night < 10; ++night) {
    today += days(1);
    call("Nobody", {});
  }
  EXPECT_THAT(call("Cal", {"Cal", "M"}), Not(HasSubstr("kept your place")));
  EXPECT_THAT(call("Ada", {fight_on}), HasSubstr("beaten a bolster"));
}

TEST_F(AsylumFight, ANewcomerCannotDieInTheClosetForTwoDays) {
  call("Ada", {"Ada", "F"});
  std::vector<Step> reckless{"C"};
  for (int i = 0; i < 10; ++i) reckless.insert(reckless.end(), {"B", fight_on});
  for (int day = 1; day <= 2; ++day, today += days(1)) {
    EXPECT_THAT(call("Ada", reckless), HasSubstr("not on the system yet"));
    EXPECT_EQ(player(1).life, Life::alive);
    EXPECT_GE(player(1).money, 150);
  }
  call("Ada", reckless);
  EXPECT_EQ(player(1).life, Life::dead);
}

TEST_F(AsylumFight, ANewcomerCannotBeRaidedForTwoDaysUnlessTheyRaid) {
  enrol("Ada", make_mighty);
  call("Bea", {"Bea", "F"});
  for (int day = 1; day <= 2; ++day, today += days(1))
    EXPECT_THAT(call("Ada", {"A"}), HasSubstr("too new"));
  EXPECT_THAT(call("Ada", {"A"}), HasSubstr("2 Bea level 1"));

  call("Cal", {"Cal", "M", "A", "Bea"});
  EXPECT_THAT(call("Ada", {"A"}), HasSubstr("3 Cal level 1"));
}

TEST_F(AsylumFight, ADamagedLineOfTheCaseNotesIsReportedAndKept) {
  enrol("Ada");
  folder.write("CASE.1",
               "\xEF\xBB\xBF"
               "chapters-read 1  \n\nstreak lots\r\nfight duel\r\n");
  EXPECT_THAT(call("Ada", {"P", "S", "3"}), HasSubstr("The Parcel So Far"));
  EXPECT_THAT(file("CASE.1"), AllOf(HasSubstr("streak lots\r\n"), HasSubstr("fight duel\r\n"),
                                    HasSubstr("last-shift 03/01/26\r\n")));
  EXPECT_THAT(logged, testing::ElementsAre(HasSubstr("streak lots"), HasSubstr("fight duel")));
}

}  // namespace
}  // namespace mudlark::test
