#include "asylum/bot.hpp"
#include "asylum/clinic.hpp"

namespace mudlark::test {
namespace {

using namespace asylum;
using std::chrono::days;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Asylum = Clinic;

TEST_F(Asylum, AdmitsANewcomerWithTheUsualStart) {
  enrol("Ada");
  const std::string shown = call("Fred Rogers", {"`4a`2DA", "deleted2", "a~b", "`@Fred", "M", "Q"});
  EXPECT_THAT(shown, AllOf(HasSubstr("one of those already"), HasSubstr("no tilde")));
  EXPECT_EQ(file("NAMELIST.DAT"), "Ada ~Ada\r\nFred Rogers ~`@Fred\r\n");
  const std::string record = file("PLAYERS.DAT").substr(240);
  EXPECT_THAT(record.substr(0, 36),
              testing::MatchesRegex("`@Fred         150     50      M[01]{4}"));
  EXPECT_EQ(record.substr(36),
            "     10  00    0   |0020      0       1 03/01/262030            0       " +
                std::string(132, ' '));
  EXPECT_THAT(call("FRED ROGERS", {"V"}), HasSubstr("Confidential: Mr Fred"));
}

TEST_F(Asylum, SavesBeforeEveryQuestion) {
  enrol("Ada");
  call("Ada", {"R", "S", "100",
               [&] {
                 EXPECT_EQ(player(1).stash, 150);
                 EXPECT_TRUE(player(1).awake);
               },
               "T", "151", "-1", "1,0"});
  EXPECT_EQ(player(1).money, 60);
  EXPECT_FALSE(player(1).awake);
}

TEST_F(Asylum, KeepsUnknownBytesAndWhatOthersWriteMeanwhile) {
  enrol("Ada");
  std::string record =
      file("PLAYERS.DAT").replace(108, 4, "\x1a\xff\r\n").replace(66, 8, "  1.5E+1");
  record[54] = 'u';
  folder.write("PLAYERS.DAT", record);
  call("Ada",
       {"R", "S", [&] { folder.write("PLAYERS.DAT", file("PLAYERS.DAT").replace(15, 3, "900")); },
        "100"});
  EXPECT_EQ(file("PLAYERS.DAT"), record.replace(15, 3, "800").replace(23, 3, "150"));
}

TEST_F(Asylum, ClosetFightsPayAndRunOut) {
  enrol("Ada", [](Player& ada) {
    make_mighty(ada);
    ada.closet_fights = 2;
  });
  std::vector<Step> steps{"C"};
  for (int i = 0; i < 8; ++i) steps.insert(steps.end(), {"F", fight_on});
  EXPECT_THAT(call("Ada", steps), HasSubstr("shadows have gone home"));
  EXPECT_EQ(player(1).closet_fights, 0);
  EXPECT_GT(player(1).money, 150);
  EXPECT_GT(player(1).experience, 0);
}

TEST_F(Asylum, DeathCostsHalfTheCashATenthOfTheExperienceAndTheDay) {
  enrol("Ada", [](Player& ada) {
    ada.level = 11;
    ada.hit_points = 1;
    ada.money = 1001;
    ada.experience = 500;
  });
  call("Ada", {"C", "F", fight_on});
  EXPECT_EQ(file("PLAYERS.DAT")[37], '^');
  EXPECT_EQ(player(1).money, 501);
  EXPECT_EQ(player(1).experience, 450);
  EXPECT_THAT(call("Ada", {"C"}), AllOf(HasSubstr("you are dead"), Not(HasSubstr("Corridor"))));

  today += days(1);
  call("Nobody", {});
  EXPECT_EQ(file("PLAYERS.DAT")[37], '#');
  EXPECT_THAT(call("Ada", {"Y"}),
              AllOf(HasSubstr("you are alive"), HasSubstr("Ada was written off")));
  EXPECT_EQ(player(1).life, Life::alive);
}

TEST_F(Asylum, SellsGearHealingAndAnAdvantage) {
  enrol("Ada", [](Player& ada) {
    ada.money = 1000;
    ada.hit_points = 5;
    ada.advantage = false;
  });
  EXPECT_THAT(call("Ada", {"K", "W", "L", "W", "A", "W", "B", "D", "A", "U", "Y", "Q", "C", "H"}),
              HasSubstr("Credit was withdrawn"));
  EXPECT_EQ(file("PLAYERS.DAT").substr(56, 4), "BA20");
  EXPECT_TRUE(player(1).advantage);
  EXPECT_EQ(player(1).money, 1000 - 100 - (280 - 50) - 60 - 160 - 15);
}

TEST_F(Asylum, TheOfficeRaisesALevelOnlyWithTheExperience) {
  enrol("Ada", [](Player& ada) { ada.experience = experience_to_pass(1) - 1; });
  enrol("Bea", [](Player& bea) {
    make_mighty(bea);
    bea.experience = experience_to_pass(1);
  });
  EXPECT_THAT(call("Ada", {"O"}), HasSubstr("without 1 more experience"));
  call("Bea", {"O", "Y", "U"});
  EXPECT_EQ(player(2).level, 2);
  EXPECT_FALSE(player(2).advantage);
}

TEST_F(Asylum, MischiefIsOnceADay) {
  enrol("Ada");
  call("Ada", {"D", "C", "1", "N", "2", "P", "3", "F", "Y", "Q", "X", "M"});
  const std::string not_again = file("PLAYERS.DAT").substr(36, 20);
  for (const std::size_t byte : {2, 4, 11, 13, 14}) EXPECT_NE(not_again[byte], ' ') << byte;
  const Player before = player(1);
  EXPECT_THAT(call("Ada", {"D", "C", "N", "P", "F"}), HasSubstr("There is a rota"));
  EXPECT_EQ(player(1), before);
}

TEST_F(Asylum, SixFlirtsMakeANotchAndPranksLeaveMail) {
  enrol("Ada");
  enrol("Bea");
  std::set<int> stages;
  for (; seed < 30 && player(1).notches == 0; ++seed, today += days(1)) {
    stages.insert(player(1).next_flirt);
    call("Ada", {"D", "F", "Y", "P", "be", "1"});
    if (seed == 4) {
      EXPECT_THAT(file("MAIL.2"), AllOf(HasSubstr("pranked"), HasSubstr("|A1   Ada")));
    }
  }
  EXPECT_EQ(stages, (std::set{1, 2, 3, 4, 5, 6}));
  EXPECT_EQ(player(1).notches, 1);
  EXPECT_EQ(player(1).next_flirt, 1);
}

TEST_F(Asylum, TheCodeHasThreeTriesADayAndAMap) {
  enrol("Ada", [](Player& ada) { ada.code = "0110"; });
  EXPECT_THAT(
      call("Ada", {"X", "M", "T", "1001", "2", "0000", "0111", "T"}),
      AllOf(testing::ContainsRegex(R"(0\?\?\?|\?1\?\?|\?\?1\?|\?\?\?0)"), HasSubstr("0 of the 4"),
            HasSubstr("2 of the 4"), HasSubstr("3 of the 4"), HasSubstr("There is a rota")));
  today += days(1);
  call("Ada", {"X", "T", "0110"});
  EXPECT_EQ(player(1).codes_guessed, 1);
  EXPECT_EQ(player(1).escapes, 0);
}

TEST_F(Asylum, EscapingStartsOverAndKeepsTheTallies) {
  enrol("Ada", [](Player& ada) {
    make_mighty(ada);
    ada.level = 12;
    ada.code = "1111";
    ada.escapes = 4;
    ada.kills = ada.notches = 7;
  });
  EXPECT_THAT(call("Ada", {"X", "T", "1111", fight_on}), HasSubstr("you have won"));
  const Player ada = player(1);
  EXPECT_THAT(
      (std::array{ada.escapes, ada.level, ada.money, ada.weapon.grade, ada.kills, ada.notches}),
      testing::ElementsAre(5, 1, 150, 0, 7, 7));
}

TEST_F(Asylum, ARaidMovesMoneyAndItsVictimStillGetsTheirDay) {
  enrol("Ada", make_mighty);
  enrol("Bea", [&](Player& bea) {
    bea.money = 400;
    bea.stash = 1000;
    bea.last_played = today - days(1);
    bea.idle_days = 1;
  });
  call("Ada", {"A", "2", fight_on});
  EXPECT_THAT((std::array{player(1).money, player(1).kills, player(1).player_fights,
                          player(2).money, player(2).stash}),
              testing::ElementsAre(450, 1, 2, 200, 900));
  EXPECT_EQ(player(2).life, Life::dead);
  EXPECT_THAT(call("Bea", {"N"}), AllOf(HasSubstr("raided your room"), HasSubstr("The Corridor")));
}

TEST_F(Asylum, ARaiderWhoLosesPaysTheSleeper) {
  enrol("Ada");
  enrol("Bea", make_mighty);
  call("Ada", {"A", "Bea", fight_on});
  EXPECT_EQ(player(1).money, 75);
  EXPECT_EQ(player(2).money, 225);
}

TEST_F(Asylum, AGuardGoesOnlyForMoreThanTheyWerePaid) {
  enrol("Ada", make_mighty);
  enrol("Bea");
  call("Bea", {"R", "G", "60"});
  EXPECT_NE(player(2).guard, "");
  EXPECT_THAT(call("Ada", {"A", "2", "60"}), HasSubstr("insulted"));
  EXPECT_EQ(player(2).guard_pay, 60);
  EXPECT_THAT(call("Ada", {"A", "2", "61"}), HasSubstr("Bea is fast asleep"));
  EXPECT_EQ(player(2).guard, "");
  EXPECT_EQ(player(1).money, 29);
}

TEST_F(Asylum, NobodyWhoIsAwakeIsRaidedOrPlayedTwice) {
  enrol("Ada", make_mighty);
  enrol("Bea");
  call("Bea", {[&] {
         EXPECT_THAT(call("Ada", {"A", "L"}),
                     AllOf(HasSubstr("Everyone is awake"), HasSubstr("0 awake")));
         EXPECT_THAT(call("Bea", {"V"}), HasSubstr("awake on another node"));
       }});

  GameFolder another_node(folder.path());
  EXPECT_THAT(call("Ada", {"A", "2", [&] { another_node.locks.claim(2); }, fight_on}),
              HasSubstr("beaten a bolster"));
  EXPECT_EQ(player(2).money, 150);
}

TEST_F(Asylum, MailIsAnsweredAndThenLeavesTheMailbox) {
  enrol("Ada");
  enrol("Bea");
  folder.write("mail.2", "Old\r\n|A9999Nobody\r\n\x1a");
  call("Ada", {"W", "bea", "|A2   Forged", "Hello\x07", ""});
  EXPECT_EQ(file("mail.2"),
            "Old\r\n|A9999Nobody\r\n`3From `%Ada`7:\r\n |A2   Forged\r\nHello\r\n|A1   Ada\r\n");
  call("Bea", {});
  EXPECT_TRUE(std::filesystem::exists(folder / "mail.2")) << "it was not read to the end";
  call("Bea", {"Y", "Hello yourself", ""});
  EXPECT_FALSE(std::filesystem::exists(folder / "mail.2"));
  EXPECT_THAT(file("MAIL.1"), testing::EndsWith("Hello yourself\r\n|A2   Bea\r\n"));
}

TEST_F(Asylum, ALongLineOfALetterGoesOnToTheNext) {
  enrol("Ada");
  enrol("Bea");
  const std::string full(70, 'a');
  call("Ada", {"W", "bea", full + " until Tuesday", ""});
  EXPECT_THAT(file("MAIL.2"), HasSubstr(full + "\r\nuntil Tuesday\r\n"));
  EXPECT_THAT(call("Ada", {"W", "bea", std::string(12 * 74 + 1, 'b')}), HasSubstr("paper ran out"));
}

TEST_F(Asylum, MailThatComesWhileReadingIsKeptAndAFullBoxTakesNoMore) {
  enrol("Ada");
  enrol("Bea");
  folder.write("MAIL.2", "One\r\n|A1   Ada\r\n");
  call("Bea", {[&] { call("Ada", {"W", "2", "Two", ""}); }, "N"});
  EXPECT_THAT(file("MAIL.2"), AllOf(HasSubstr("Two"), Not(HasSubstr("One"))));
  folder.write("MAIL.2", std::string(65'536, 'x'));
  EXPECT_THAT(call("Ada", {"W", "2", "Three", ""}), HasSubstr("pigeonhole is full"));
}

TEST_F(Asylum, ANightRefillsAndPaysOnceHoweverLongItWas) {
  enrol("Ada", [](Player& ada) {
    ada.stash = 1000;
    ada.closet_fights = ada.player_fights = 0;
    ada.tried_escape = ada.did_crazy = ada.flirted = ada.pranked = true;
    ada.was_nuisance = ada.saw_map = ada.awake = true;
    ada.advantage = false;
  });
  folder.write("TODAY.NWS", "Stale news\r\n");
  today += days(30);
  call("Nobody", {});
  call("Nobody", {});
  today -= days(1);
  call("Somebody in another time zone", {});
  today += days(1);
  call("Nobody", {});
  EXPECT_EQ(file("PLAYERS.DAT").substr(36, 20), "   + 10  10    0   |");
  EXPECT_EQ(file("PLAYERS.DAT").substr(84, 3), "203");
  EXPECT_EQ(player(1).stash, 1100);
  EXPECT_EQ(file("YESTER.NWS"), "Stale news\r\n");
}

TEST_F(Asylum, SomeoneAwakeAtMidnightHasTheirNightLater) {
  enrol("Ada");
  call("Ada", {[&] {
         today += days(1);
         call("Nobody", {});
       }});
  EXPECT_EQ(player(1).stash, 50);
  call("Ada", {});
  call("Ada", {});
  EXPECT_EQ(player(1).stash, 55);
}

TEST_F(Asylum, DamageIsReportedAndLeftAloneWhileOthersPlay) {
  enrol("Ada");
  enrol("Bea");
  const std::string damaged = file("PLAYERS.DAT").replace(240 + 55, 1, "?") + "half a rec";
  folder.write("PLAYERS.DAT", damaged);
  today += days(1);
  EXPECT_THROW(call("Bea", {}), Failure);
  EXPECT_THROW(call("Cal", {"Cal", "M"}), Failure);
  EXPECT_EQ(file("PLAYERS.DAT"), damaged);
  EXPECT_THAT(call("Ada", {"Q"}), HasSubstr("The Corridor"));
  EXPECT_EQ(file("PLAYERS.DAT").substr(240), damaged.substr(240));
  EXPECT_THAT(logged,
              AllOf(Contains(HasSubstr("record 2 is damaged")), Contains(HasSubstr("short"))));
}

TEST_F(Asylum, SurvivesAnyKeysWithAnyNumbersInTheRecords) {
  Dice monkey(7);
  const std::vector<int> numbers{0, 1, 9, 13, 99'999'999};
  const std::vector<std::string> keys{"A", "B", "C", "D", "E", "F", "G", "H",   "K", "L",
                                      "M", "N", "O", "P", "Q", "R", "S", "T",   "U", "V",
                                      "W", "X", "Y", "1", "2", "",  "`", "0110"};
  for (const char* alias : {"Ada", "Bea", "Cal"}) {
    enrol(alias, [&](Player& one) {
      for (int* field : {&one.money, &one.stash, &one.level, &one.hit_points, &one.experience,
                         &one.next_flirt, &one.guard_pay})
        *field = monkey.pick(numbers);
    });
  }
  for (; seed <= 60; ++seed, today += days(seed % 2)) {
    std::vector<Step> steps;
    while (steps.size() < 150) steps.emplace_back(monkey.pick(keys));
    call(player(1 + static_cast<int>(seed % 3)).alias, steps);
  }
  GameFolder game(folder.path());
  EXPECT_THAT(PlayerRecords(game).faults(), testing::IsEmpty());
  EXPECT_EQ(PlayerRecords(game).residents().size(), 3);
}

class AsylumPace : public Clinic, public testing::WithParamInterface<std::uint64_t> {};

TEST_P(AsylumPace, ASensiblePlayerEscapesInThreeToSixWeeks) {
  GameFolder game(folder.path());
  game.syncs = false;
  const Temper temper = GetParam() % 2 == 0 ? Temper::bold : Temper::careful;
  EXPECT_THAT(run_bot(game, content(), temper, GetParam(), 60).days_to_escape,
              testing::Optional(AllOf(testing::Ge(21), testing::Le(42))));
}
INSTANTIATE_TEST_SUITE_P(Seeds, AsylumPace, testing::Values(1, 2, 3));

}  // namespace
}  // namespace mudlark::test
