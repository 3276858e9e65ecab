#include "asylum/clinic.hpp"

// The choices in the closet: streaks, the back, and events.
namespace mudlark::test {
namespace {

using namespace asylum;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AsylumCloset : public Clinic {
 protected:
  /// A shadow with one hit point, which pays the level's reward: 20 bucks and 10 experience.
  void win_with(const std::string& more_notes) {
    folder.write("CASE.1", more_notes + "fight shadow\nbegun " + lunatix::write_date(today) +
                               "\nfoe a Moth\nfoe-health 1\nown-health 19\nreward 100\n");
    call("Ada", {fight_on});
  }

  /// A newly enrolled player meets an event that has only this choice, and takes it.
  std::string choose(const Content::Choice& choice,
                     const std::function<void(Player&)>& change = {}) {
    own_content = content();
    own_content->events = {{"A test.", {choice}}};
    const std::string alias = fmt::format("No {}", ++enrolled);
    enrol(alias, change);
    const std::string players = file("PLAYERS.DAT");
    while (++seed < 1000) {
      const std::string shown = call(alias, {"C", "F", "1"});
      if (shown.find("A test.") != std::string::npos) return shown;
      folder.write("PLAYERS.DAT", players);
      folder.write(fmt::format("CASE.{}", enrolled), "");
    }
    return "no event came";
  }

  int enrolled = 0;
};

TEST_F(AsylumCloset, EachWinInARowPaysATenthMoreUpToAHalf) {
  enrol("Ada");
  int expected = 0;
  for (const auto& [streak, learnt] : std::map<int, int>{{0, 10}, {2, 12}, {5, 15}, {9, 15}}) {
    win_with(fmt::format("streak {}\n", streak));
    EXPECT_EQ(player(1).experience, expected += learnt);
    EXPECT_EQ(notes(1).streak, streak + 1);
  }
}

TEST_F(AsylumCloset, FirstAidOrANightEndsAStreak) {
  enrol("Ada");
  win_with("streak 3\n");
  EXPECT_THAT(call("Ada", {"C", "H"}), HasSubstr("Streak over"));
  EXPECT_EQ(notes(1).streak, 0);
  win_with("streak 3\n");
  today += std::chrono::days(1);
  call("Ada", {});
  EXPECT_EQ(notes(1).streak, 0);
}

TEST_F(AsylumCloset, ATrainingDayTeachesMoreAndAnInspectionHealsForNothing) {
  skip_to(Content::Perk::experience);
  enrol("Ada");
  win_with("");
  EXPECT_EQ(player(1).experience, 13);
  skip_to(Content::Perk::first_aid);
  enrol("Bea", [](Player& bea) {
    bea.hit_points = 1;
    bea.money = 0;
  });
  folder.write("LASTDAY.DAT", lunatix::write_date(today));
  EXPECT_THAT(call("Bea", {"C", "H"}), HasSubstr("19 points, for nothing"));
}

TEST_F(AsylumCloset, TheBackTakesTwoFightsAndPaysMoreThanTwo) {
  enrol("Ada", [](Player& ada) {
    make_mighty(ada);
    ada.closet_fights = 3;
  });
  EXPECT_THAT(call("Ada", {"C", "B", fight_on, "B"}), HasSubstr("do not sell singles"));
  EXPECT_EQ(player(1).closet_fights, 1);
  EXPECT_GT(player(1).experience, 20);
}

TEST_F(AsylumCloset, ThirtyEventsOrMoreAllComeBeforeAnyComesAgain) {
  ASSERT_GE(content().events.size(), 30);
  skip_to(Content::Perk::events);
  enrol("Ada", [](Player& ada) {
    make_mighty(ada);
    ada.closet_fights = 99;
  });
  std::string shown;
  for (; notes(1).events_seen < std::ssize(content().events) && seed < 1000; ++seed) {
    if (player(1).closet_fights == 0)
      folder.write("PLAYERS.DAT", file("PLAYERS.DAT").replace(84, 2, "99"));
    shown += call("Ada", {"C", "F", fight_on});
  }
  for (const Content::Event& event : content().events) {
    EXPECT_GE(event.choices.size(), 2) << event.scene;
    EXPECT_NE(shown.find(event.scene), std::string::npos) << event.scene;
  }
}

TEST_F(AsylumCloset, AChoiceSaysItsTermsAndKeepsThem) {
  const Content::Activity lesson{.title = "Learn", .success = "Done."};
  EXPECT_THAT(choose({lesson}), HasSubstr("Learn (experience)"));
  EXPECT_EQ(player(1).experience, 10);
  EXPECT_EQ(player(1).closet_fights, 20);

  EXPECT_THAT(choose({lesson, Content::Cost::money}), HasSubstr("(20 bucks for experience)"));
  EXPECT_EQ(player(2).experience, 20);
  EXPECT_EQ(player(2).money, 130);

  EXPECT_THAT(choose({lesson, Content::Cost::health}, [](Player& one) { one.hit_points = 5; }),
              AllOf(HasSubstr("too dear"), Not(HasSubstr("Done."))));
  EXPECT_EQ(player(3).hit_points, 5);
}

TEST_F(AsylumCloset, AGambleGoesEitherWayAndItsMishapNeverKills) {
  const Content::Activity gamble{.title = "Try", .success = "Done.", .failure = "Oops."};
  std::set<std::pair<int, int>> outcomes;
  int ambushes = 0;
  for (int tries = 0; tries < 10; ++tries) {
    choose({gamble, {}, Content::Cost::health}, [](Player& one) { one.hit_points = 3; });
    outcomes.emplace(player(enrolled).hit_points, player(enrolled).experience);
    choose({gamble});
    ambushes += notes(enrolled).bout ? 1 : 0;
  }
  EXPECT_EQ(outcomes, (std::set<std::pair<int, int>>{{1, 0}, {3, 30}}));
  EXPECT_GT(ambushes, 0);
}

TEST_F(AsylumCloset, SuppliesCountAsAShift) {
  choose({{.title = "Take", .success = "Done.", .prize = Content::Prize::supplies}});
  EXPECT_THAT(file("SCHEME.DAT"), AllOf(HasSubstr("job-1 1\r\n"), HasSubstr("helper 1 No 1\r\n")));
  EXPECT_FALSE(notes(1).last_shift);
}

}  // namespace
}  // namespace mudlark::test
