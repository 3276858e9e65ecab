#include <gmock/gmock.h>

#include "arena/arena_server.hpp"

// Coins that pass between players: debts, wagers with the absent, and the limit on them.
namespace mudlark::test {
namespace {

using namespace arena;
using testing::HasSubstr;
using testing::Not;

class Dealings : public testing::Test {
 protected:
  void sign_with(const std::string& noble) {
    server.type(noble, fmt::format("noble {}\nsponsor ada", noble));
    server.type("Ada", "sign " + noble);
  }
  /// Ada has left, with 100 coins and some renown.
  void leave(std::string_view orders) {
    edit(ada)->purse = 100;
    edit(ada)->renown = 50;
    server.type("Ada", orders);
    server.hang_up("Ada");
    edit(bea)->purse = 100;
  }
  /// Bea's bout ends as soon as it has begun.
  void decide(bool is_for_bea) {
    while (!bea.visitor->fighter()) server.wait("", 1s);
    edit(*bea.bout.get())->melee->fighters[1].out = is_for_bea;
    is_for_bea ? server.finish_bouts() : void(server.type("Bea", "yield"));
  }

  ArenaServer server;
  const Character& ada = server.gladiator("Ada");
  const Character& bea = server.gladiator("Bea");
};

TEST_F(Dealings, ASponsorIsPaidBackBeforeBeingDismissed) {
  sign_with("One");
  server.type("One", "buy axe for ada\ngive 20 to ada");
  EXPECT_THAT(server.type("Ada", "dismiss"), HasSubstr("still owe One 200 coins, and have 20"));
  server.type("Ada", "nerve 0\nfight goose");
  server.finish_bouts();
  EXPECT_THAT(server.type("Ada", "score"), HasSubstr("is owed 191 coins"));
  edit(ada)->purse = 200;
  server.type("Ada", "dismiss");
  EXPECT_EQ(std::tuple(ada.sponsor, ada.purse, server.find("One")->purse), std::tuple(0, 9, 400));
}

TEST_F(Dealings, ASponsorWhoseAccountIsDeletedLeavesTheGladiatorFree) {
  sign_with("One");
  server.type("One", "give 20 to ada");
  server.hang_up("One");
  server.game<Arena>().account_data()->erase("One");
  sign_with("Two");
  EXPECT_EQ(std::tuple(ada.sponsor, ada.debt), std::tuple(server.find("Two")->number, 0));
}

TEST_F(Dealings, ManyNoblesCannotGiveMoreThanOne) {
  for (const std::string noble : {"One", "Two", "Six"}) {
    sign_with(noble);
    server.type(noble, "buy mail for ada\ngive 280 to ada\ngive 100 to ada\ndismiss ada");
  }
  sign_with("Two");
  EXPECT_THAT(server.type("Two", "give 1 to ada"), HasSubstr("may take only 0 coins"));
  EXPECT_EQ(ada.purse + ada.equipment.total(&Gear::price), 400);
  edit(ada)->renown = 10;
  EXPECT_THAT(server.type("Two", "give 30 to ada"), HasSubstr("You send Ada"));
}

TEST_F(Dealings, NorCanTheyLoseMoreByBetsOrThrownFights) {
  edit(ada)->purse = 1;
  for (const std::string noble : {"One", "Two", "Six"}) server.type(noble, "noble " + noble);
  server.type("Bea", "fight goose");
  for (const char* noble : {"One", "Two", "Six"}) server.type(noble, "bet 400 on bea");
  server.type("Ada", "bet 1 on goose");
  decide(false);
  EXPECT_EQ(ada.purse, 401);
  EXPECT_THAT(server.seen("One"), HasSubstr("is lost, but for 266 coins"));
  EXPECT_EQ(server.find("One")->purse + server.find("Two")->purse + server.find("Six")->purse, 800);

  edit(bea)->purse = 5000;
  server.type("Ada", "challenge bea");
  server.type("Bea", "accept");
  decide(false);
  EXPECT_EQ(std::pair(ada.purse, bea.purse), std::pair(Coins{401}, Coins{5000}));
}

TEST_F(Dealings, TheAbsentRiskNothingThatTheyDidNotOffer) {
  leave("nerve 0");
  edit(ada)->losses = 9;
  edit(bea)->equipment = {gear_named("sword"), gear_named("buckler"), gear_named("mail"), 3};
  EXPECT_THAT(server.type("Bea", "challenge ada 1"), HasSubstr("has put up 0 coins"));
  server.type("Bea", "challenge ada");
  server.finish_bouts();
  ASSERT_EQ(bea.wins, 1);
  EXPECT_EQ(std::tuple(ada.purse, ada.renown, ada.losses, ada.wounds), std::tuple(100, 50, 9, 0));
  EXPECT_EQ(std::pair(bea.purse, bea.renown), std::pair(Coins{100}, 0));
  EXPECT_THAT(server.log_in("Ada"), HasSubstr("Bea challenged you, and beat your stand-in"));
}

TEST_F(Dealings, AWagerIsLostOnlyOnceAndAStandInFightsThriceADay) {
  leave("wager 40");
  EXPECT_THAT(server.type("Bea", "rivals"), testing::ContainsRegex("Ada +50 +40 +even"));
  server.type("Bea", "challenge ada 40");
  decide(false);
  EXPECT_EQ(std::pair(ada.purse, bea.purse), std::pair(Coins{140}, Coins{60}));
  server.type("Bea", "challenge ada 40");
  decide(true);
  EXPECT_EQ(std::pair(ada.purse, bea.purse), std::pair(Coins{100}, Coins{100}));
  EXPECT_THAT(server.type("Bea", "challenge ada 40"), HasSubstr("has put up 0 coins"));
  EXPECT_THAT(server.type("Bea", "challenge ada\nyield\nchallenge ada"),
              HasSubstr("enough for one day"));
}

TEST_F(Dealings, AWagerIsHandedBackAfterACrash) {
  leave("wager 40");
  server.type("Bea", "challenge ada 25");
  ASSERT_EQ(ada.purse, 75);
  server.crash();
  const Character& found = *server.find("Ada");
  EXPECT_EQ(std::tuple(found.purse, found.wager, server.find("Bea")->purse),
            std::tuple(100, 40, 100));
}

TEST_F(Dealings, APlayerMayComeBackWhileTheirStandInFights) {
  leave("wager 40");
  server.type("Bea", "challenge ada 40");
  EXPECT_THAT(server.type("Ada", "fight goose"), HasSubstr("Ada against the goose"));
  decide(true);
  server.finish_bouts();
  EXPECT_EQ(std::pair(ada.wins, ada.losses), std::pair(1, 0));
  EXPECT_EQ(bea.purse, 140);
}

}  // namespace
}  // namespace mudlark::test
