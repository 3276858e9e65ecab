#include <gmock/gmock.h>

#include "support/test_realm.hpp"

// What a transcript cannot show of a trade. See transcripts/proving/trading.play for the rest.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PlayersTrade : public testing::Test {
 protected:
  /// Ada has offered a sword and a helmet for Bea's dagger and 30 coins, and has accepted.
  PlayersTrade() {
    game.join("Ada");
    game.join("Bea");
    game.join("Root", {.level = 34, .room = 100});
    game.type_all("Root", {"load obj 100", "give sword ada", "load obj 104", "give helmet ada",
                           "load obj 101", "give dagger bea", "set ada gold 0", "set bea gold 40"});
    game.type("Ada", "trade bea");
    game.type_all("Bea", {"trade ada", "trade add dagger", "trade add 30 coins"});
    game.type_all("Ada", {"trade add sword", "trade add helmet", "trade accept"});
  }

  std::set<std::string> wealth(const std::string& name) {
    std::set<std::string> all{std::to_string(game.player(name).gold)};
    for (const realm::Object& item : game.player(name).inventory) all.insert(item.name());
    return all;
  }
  void expect_untraded() {
    EXPECT_THAT(wealth("Ada"), testing::ElementsAre("0", "a helmet", "a sword"));
    EXPECT_THAT(wealth("Bea"), testing::ElementsAre("40", "a dagger"));
  }
  void expect_traded() {
    EXPECT_THAT(wealth("Ada"), testing::ElementsAre("30", "a dagger"));
    EXPECT_THAT(wealth("Bea"), testing::ElementsAre("10", "a helmet", "a sword"));
  }
  void crash_and_return() {
    game.crash();
    game.join("Ada");
    game.join("Bea");
  }

  TestRealm game{project("tests/worlds/proving")};
};

TEST_F(PlayersTrade, SurvivesACrashWhole) {
  EXPECT_THAT(game.type("Bea", "trade accept"), HasSubstr("The trade is done."));
  crash_and_return();
  expect_traded();
}

TEST_F(PlayersTrade, IsAbsentAfterACrashBeforeBothAccept) {
  crash_and_return();
  expect_untraded();
  EXPECT_THAT(game.type("Bea", "trade accept"), HasSubstr("You are not trading."));
}

TEST_F(PlayersTrade, UndoesWhatAScriptDidIfItRefusesOneThing) {
  realm::World& world = game.realm().world();
  world.events.will_give.listen([&world](const realm::event::Gift& gift) {
    if (gift.item.name() != "a dagger") return realm::Verdict::allow;
    world.move(gift.item, gift.victim);
    return realm::Verdict::veto;
  });
  EXPECT_THAT(game.type("Bea", "trade accept"), HasSubstr("Nothing has changed hands."));
  expect_untraded();
  EXPECT_THAT(game.realm().audit(), testing::IsEmpty());
}

TEST_F(PlayersTrade, IsRefusedIfAScriptTakesAwayWhatWasAlreadyAllowed) {
  realm::World& world = game.realm().world();
  world.events.will_give.listen([&world](const realm::event::Gift& gift) {
    if (gift.item.name() == "a helmet") world.destroy(*gift.victim.inventory.begin());
    return realm::Verdict::allow;
  });
  EXPECT_THAT(game.type("Bea", "trade accept"), HasSubstr("Nothing has changed hands."));
  expect_untraded();
}

TEST_F(PlayersTrade, NoticesAChangeMadeAsATurnEnds) {
  realm::World& world = game.realm().world();
  world.events.turn_ending.listen(
      [&world, helmet = (*game.player("Ada").inventory.begin()).id](const realm::event::Nothing&) {
        if (helmet) world.destroy(*helmet.get());
      });
  game.type("Root", "look");
  EXPECT_THAT(game.type("Bea", "trade"),
              AllOf(HasSubstr("Ada offers:"), HasSubstr("a sword"), Not(HasSubstr("a helmet"))));
}

TEST_F(PlayersTrade, CountsWhatIsHandedOverAsRoom) {
  // At level 1, with a dexterity of 3, the limit is six things.
  game.type("Root", "set bea dex 3");
  for (int more = 0; more < 5; ++more) game.type_all("Root", {"load obj 138", "give pebble bea"});
  EXPECT_THAT(game.type("Bea", "trade accept"), HasSubstr("could not carry"));
  game.type_all("Bea", {"trade add pebble", "trade accept"});
  EXPECT_THAT(game.type("Ada", "trade accept"), HasSubstr("The trade is done."));
  EXPECT_EQ(game.player("Bea").inventory.size(), 6);
}

TEST_F(PlayersTrade, DoesNotNameWhatCannotBeSeen) {
  game.type_all("Root", {"load obj 154", "trade bea"});
  game.type_all("Bea", {"trade cancel", "trade root"});
  game.type("Root", "trade add veil");
  EXPECT_THAT(game.type("Bea", "trade"), AllOf(HasSubstr("something"), Not(HasSubstr("veil"))));
}

}  // namespace
}  // namespace mudlark::test
