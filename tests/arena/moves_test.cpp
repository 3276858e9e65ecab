#include <gmock/gmock.h>

#include "arena/arena_server.hpp"

// Signals, and the answers to them.
namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

Equipment armed_with(std::string_view weapon) { return Equipment().with(*gear_named(weapon)); }

/// Ada has begun a fight in which nobody strikes until a test says so.
class Signals : public testing::Test {
 protected:
  void begin(std::string_view before = "") {
    server.type("Ada", fmt::format("{}\nfight boar", before));
    while (!ada.visitor->fighter()) server.wait("", 1s);
    for (Fighter& one : melee().fighters) one.next_blow_at = 100 * max_seconds;
    server.seen("Ada");
  }
  Melee& melee() { return edit(*ada.bout.get())->melee.value(); }
  /// Has the boar make a move that cannot miss, and returns what Ada is shown.
  std::string face(Signal signal, std::string_view answer) {
    melee().fighters[0].build.stats = {6, 1, 6, 6, 1};
    melee().fighters[1].build.stats[1] = 30;
    melee().fighters[1].signal = signal;
    melee().fighters[1].next_blow_at = 0;
    const std::string reply = server.type("Ada", answer);
    Melee& now = melee();
    const auto blow = now.strike(server.world().dice());
    last = blow.value();
    for (Fighter& one : now.fighters) one.signal.reset();
    now.fighters[0].wounds = 0;
    now.fighters[0].wind = now.fighters[0].max_wind();
    return reply;
  }

  ArenaServer server;
  const Character& ada = server.gladiator("Ada");
  Blow last{0, 0};
};

TEST_F(Signals, EachAnswerSuitsOnlySomeMoves) {
  begin();
  for (const auto& [move, right, wrong] :
       {std::tuple{Move::smash, "1", "block"}, {Move::lunge, "2 block", "dodge"}}) {
    face({move}, right);
    EXPECT_EQ(last.damage, 0);
    face({move}, wrong);
    EXPECT_GT(last.damage, 20);
    EXPECT_EQ(last.victim, 0U);
  }
}

TEST_F(Signals, ACounterDependsOnTheWeaponAndStrikesBack) {
  edit(ada)->equipment = armed_with("sword");
  begin();
  face({Move::lunge}, "3");
  EXPECT_EQ(std::pair(last.victim, last.is_counter), std::pair(std::size_t{1}, true));
  EXPECT_GT(melee().fighters[1].wounds, 0);
  face({Move::smash}, "counter");
  EXPECT_EQ(last.victim, 0U);
  melee().fighters[0].equipment = armed_with("spear");
  face({Move::smash}, "counter");
  EXPECT_EQ(last.victim, 1U);
}

TEST_F(Signals, AnAnswerCostsWindOnceAndOnlyWhenSomethingIsComing) {
  begin();
  const Fighter& self = *ada.visitor->fighter();
  EXPECT_THAT(server.type("Ada", "block"), HasSubstr("nothing to answer"));
  melee().fighters[1].signal = {Move::sweep};
  EXPECT_THAT(server.type("Ada", "look"),
              HasSubstr("66 wind steady | the boar 100% savage | sweep! 1 dodge"));
  server.type("Ada", "block\ndodge");
  EXPECT_EQ(self.wind, 66 - 8);
  melee().fighters[0].wind = 3;
  EXPECT_THAT(face({Move::smash}, "dodge"), HasSubstr("takes 4 wind, and you have 3"));
  EXPECT_GT(last.damage, 0);
}

TEST_F(Signals, AFeintCannotBeCountered) {
  begin();
  face({.move = Move::smash, .is_feint = true}, "3");
  EXPECT_FALSE(last.is_counter);
}

TEST_F(Signals, InstinctTakesThePlaceOfKeysAndIsStored) {
  begin("instinct on");
  EXPECT_EQ(ada.visitor->fighter()->reflexes, 50);
  EXPECT_THAT(face({Move::smash}, "1"), HasSubstr("left that to your 'instinct'"));
  server.crash();
  EXPECT_TRUE(server.find("Ada")->uses_instinct);
}

TEST_F(Signals, AreShownFourSecondsAheadAndANoviceIsCoached) {
  int timed = 0;
  for (int fight = 0; fight < 3; ++fight) {
    server.type("Ada", "fight ram");
    int warned_ago = -1;
    while (ada.bout) {
      const std::string shown = server.wait("Ada", 1s);
      const bool is_waiting = ada.bout && ada.visitor->fighter() && melee().fighters[1].signal;
      const bool is_new = shown.find("bawls the trainer") != std::string::npos;
      if (warned_ago >= 0) ++warned_ago;
      if (ada.bout && warned_ago > 0 && (is_new || !is_waiting)) {
        EXPECT_GE(std::exchange(warned_ago, -1), 4);
        ++timed;
      }
      if (is_new) warned_ago = 0;
    }
    server.wait("", 5min);
  }
  EXPECT_GT(timed, 0);
}

TEST(Answering, WinsTwoFightsInThreeAgainstATwinWhoDoesNot) {
  Dice dice(1);
  for (const Gear& gear : armoury_stock) {
    const Fighter deaf{{{6, 6, 6, 6, 6}}, Equipment().with(gear)};
    Fighter keen = deaf;
    keen.reflexes = 100;
    int wins = 0;
    for (int fight = 0; fight < 300; ++fight) wins += wins_trial(keen, deaf, dice) ? 1 : 0;
    EXPECT_GE(wins, 200) << gear.name;
  }
}

}  // namespace
}  // namespace mudlark::test
