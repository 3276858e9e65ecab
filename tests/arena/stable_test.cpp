#include <gmock/gmock.h>

#include "arena/arena_server.hpp"
#include "arena/rules/recruits.hpp"
#include "support/memory_cap.hpp"

// Nobles' stables, the daily card and the seasons.
namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

class Stables : public testing::Test {
 protected:
  Stables() { server.type("Lord", "noble Crassus"); }

  const Character& noble() { return *server.find("Crassus"); }
  const StableFighter& first() { return noble().stable.fighters.at(0); }
  std::string recruit(std::size_t which = 0) {
    const std::string name = recruits_for(noble().number, server.world().today()).at(which).name;
    server.type("Lord", "recruit " + name);
    return name;
  }
  /// Returns what the owner is told on coming back.
  std::string stay_away(Duration length) {
    server.hang_up("Lord");
    server.wait("", length);
    return server.log_in("Lord");
  }
  int bouts() { return first().wins + first().losses; }

  ArenaServer server;
};

TEST_F(Stables, HaveBedsForFourFighters) {
  const OwnMemoryCap cap(16 * mib);

  edit(noble())->purse = 100'000;
  for (std::size_t which = 0; which < 3; ++which) recruit(which);
  stay_away(24h);
  for (std::size_t which = 0; which < 3; ++which) recruit(which);
  EXPECT_EQ(noble().stable.fighters.size(), 4);
}

TEST_F(Stables, AFighterIsRecruitedEquippedDrilledAndOrderedAndAllOfItIsStored) {
  edit(noble())->purse = 1000;
  const StableFighter offered = recruits_for(noble().number, server.world().today())[0];
  EXPECT_THAT(server.type("Lord", "market"), HasSubstr(offered.past));
  const std::string name = recruit();
  EXPECT_THAT(server.type("Lord", "market"), Not(HasSubstr(offered.past)));
  const auto weakest = std::ranges::min_element(offered.build.stats) - offered.build.stats.begin();
  const std::string drill =
      fmt::format("drill {} {}", name, stat_names.at(static_cast<std::size_t>(weakest)));
  server.type(
      "Lord",
      fmt::format("buy sword for {0}\ntemper {0}\n{1}\norder {0} HARD wary nerve 15", name, drill));
  EXPECT_THAT(server.type("Lord", drill), HasSubstr("enough for one day"));
  EXPECT_THAT(server.type("Lord", fmt::format("order {} easy nerve 99", name)),
              HasSubstr("Nothing is changed"));

  server.crash();
  EXPECT_THAT(server.type("Lord", "stable"),
              AllOf(HasSubstr("Kit: sword, bare arm, tunic; temper 1"),
                    HasSubstr("Orders: hard foes, wary, nerve 15")));
  EXPECT_EQ(first().build.points(), offered.build.points() + 1);
  EXPECT_EQ(noble().purse, 1000 - signing_fee(offered) - 120 - 250 - drill_fee(offered));
  EXPECT_THAT(server.type("Ada", "stable crassus"),
              AllOf(HasSubstr(name), Not(HasSubstr("Orders"))));
  EXPECT_THAT(server.type("Lord", "release " + name), HasSubstr("fetches 60 coins"));
}

TEST_F(Stables, TheCardIsFoughtOnceADayWhileTheOwnerIsAwayAndPaysWhatWasBilled) {
  const std::string name = recruit();
  edit(noble())->stable.fighters[0].equipment = {gear_named("sword"), gear_named("buckler"),
                                                 gear_named("leather"), 3};
  server.type("Lord", fmt::format("order {} easy", name));
  const Npc& foe = first().foe(Ambition::easy);
  const Coins before = noble().purse;
  EXPECT_THAT(server.type("Lord", "fixtures"), HasSubstr(fmt::format("* easy: {}", foe.name)));
  EXPECT_THAT(stay_away(24h), HasSubstr(fmt::format("{} beat {}", name, foe.name)));
  EXPECT_EQ(noble().purse, before + foe.prize);
  EXPECT_EQ(noble().stable.points, 1 + foe.prize / 50);
  server.crash();
  server.wait("", 1s);
  EXPECT_EQ(bouts(), 1);
}

TEST_F(Stables, AServerThatWasDownFightsOneCard) {
  recruit();
  server.crash(72h);
  server.wait("", 1s);
  EXPECT_EQ(bouts(), 1);
}

TEST_F(Stables, EveryStableIsOnTheCardHoweverManyThereAre) {
  std::vector<const Character*> nobles;
  for (char letter = 'a'; letter <= 'k'; ++letter) {
    const std::string account = fmt::format("Don{}", letter);
    server.type(account, "noble " + account);
    nobles.push_back(server.find(account));
    server.type(account,
                "recruit " + recruits_for(nobles.back()->number, server.world().today())[0].name);
  }
  server.wait("", 24h + 1s);
  for (const Character* one : nobles) EXPECT_EQ(one->stable.fighters.at(0).bouts_left(), 59);
}

TEST_F(Stables, AForgottenStableStandsIdleAfterAWeek) {
  server.type("Lord", fmt::format("order {} easy nerve 50", recruit()));
  EXPECT_THAT(stay_away(20 * 24h), HasSubstr("stands idle"));
  EXPECT_EQ(bouts(), 7);
  stay_away(24h);
  EXPECT_EQ(bouts(), 8);
}

TEST_F(Stables, OnlyARecklessOrderKills) {
  const auto days_survived = [&](int nerve) {
    edit(noble())->purse = 1000;
    server.type("Lord", fmt::format("order {} nerve {}", recruit(), nerve));
    int days = 0;
    for (; days < 40 && !noble().stable.fighters.empty(); ++days) {
      StableFighter& fighter = edit(noble())->stable.fighters[0];
      fighter.foes.assign(3, "twice");
      fighter.cards_to_miss = 0;
      stay_away(24h);
    }
    edit(noble())->stable.fighters.clear();
    return days;
  };
  EXPECT_EQ(days_survived(10), 40);
  EXPECT_LT(days_survived(0), 40);
}

TEST_F(Stables, SparringCanBeWatchedAndChangesNothing) {
  const std::string name = recruit();
  const auto before = CharacterStore::record_of(noble());
  EXPECT_THAT(server.type("Lord", fmt::format("spar {0}\nspar {0}", name)),
              HasSubstr("on already"));
  server.finish_bouts();
  EXPECT_THAT(server.seen("Lord"), HasSubstr("Victory to"));
  EXPECT_EQ(CharacterStore::record_of(noble()), before);
}

TEST_F(Stables, AFighterRetiresAfterSixtyBouts) {
  const std::string name = recruit();
  edit(noble())->stable.fighters[0].wins = 59;
  EXPECT_THAT(stay_away(24h), HasSubstr(name + " retires"));
  EXPECT_TRUE(noble().stable.fighters.empty());
}

TEST_F(Stables, ASeasonPaysItsWinnerAndStartsTheTableAfresh) {
  server.type("Lord", fmt::format("order {} rest", recruit()));
  edit(noble())->stable.season = 1;
  edit(noble())->stable.points = 5000;
  const Coins before = noble().purse;
  stay_away(27 * 24h);
  EXPECT_THAT(server.type("Lord", "season"),
              AllOf(HasSubstr("with 1 card to come"), testing::ContainsRegex("1  Crassus +5000")));
  EXPECT_THAT(stay_away(24h), HasSubstr("ends season 1 in first place"));
  server.crash();
  EXPECT_EQ(noble().purse, before + 600);
  EXPECT_THAT(server.type("Lord", "season"),
              AllOf(HasSubstr("Season 2, with 28 cards"), testing::ContainsRegex("Crassus +0"),
                    HasSubstr("Season 1 went to Crassus")));
}

/// Each day it spends what it has, and orders whatever promises the most points.
void manage(ArenaServer& server, const Character& noble) {
  const auto type = [&](const std::string& line) { server.type(noble.account, line); };
  type("allowance");
  const auto is_armed = [](const StableFighter& one) { return one.equipment.weapon->price > 0; };
  if (std::ranges::all_of(noble.stable.fighters, is_armed))
    type("recruit " + std::ranges::max(recruits_for(noble.number, server.world().today()), {},
                                       &StableFighter::potential)
                          .name);
  for (const StableFighter& one : noble.stable.fighters) {
    type(
        fmt::format("buy sword for {0}\nbuy buckler for {0}\nbuy leather for {0}\ndrill {0} "
                    "sta\ndrill {0} str\ndrill {0} siz",
                    one.name));
    if (noble.purse > 500) type("temper " + one.name);
    std::pair<double, std::string> best;
    for (const Ambition which : {Ambition::easy, Ambition::even, Ambition::hard}) {
      for (const Stance stance : enumerators<Stance, stances.size()>()) {
        Fighter fighter = one.fighter();
        fighter.stance = stance;
        best = std::max(best, {one.points_for(which) * chance_unwatched(fighter, one.foe(which)),
                               fmt::format("{} {}", ambition_names.at(ordinal(which)),
                                           stance_names.at(ordinal(stance)))});
      }
    }
    type(fmt::format("order {} {}", one.name, best.second));
  }
}

TEST_F(Stables, AManagerWhoCallsDailyOutdoesOneWhoDoesNotAndCanWinASeason) {
  server.type("Idler", "noble Idler");
  const Character& idler = *server.find("Idler");
  manage(server, idler);
  manage(server, idler);
  for (int day = 1; day <= 2 * Season::days; ++day) {
    manage(server, noble());
    server.hang_up("Idler");
    stay_away(24h);
    server.log_in("Idler");
    if (day % Season::days != Season::days - 1) continue;
    std::cout << server.type("Lord", "season");
    EXPECT_GT(noble().stable.points, 3 * idler.stable.points / 2);
  }
  EXPECT_GE(noble().stable.titles, 1);
}

}  // namespace
}  // namespace mudlark::test
