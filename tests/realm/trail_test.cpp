#include <gmock/gmock.h>

#include "support/test_realm.hpp"

// The trail of items and coins, and making a loss good from it.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ItemTrail : public testing::Test {
 protected:
  ItemTrail() {
    game.join("Ada", {.level = 10});
    game.join("Bea");
    game.join("Root", {.level = 34, .room = 100});
    root("load obj 100");
    root("give sword ada");
  }

  std::string root(std::string_view line) { return game.type("Root", line); }

  /// The number of Ada's latest loss that has those words.
  int loss(const std::string& words) {
    const std::string shown = root("trail ada lost " + words);
    return std::stoi(shown.substr(shown.rfind('\n', shown.rfind("lost")) + 1));
  }
  std::string reimburse(const std::string& words, std::string_view more = "") {
    return root(fmt::format("reimburse ada {} {}", loss(words), more));
  }

  TestRealm game{project("tests/worlds/proving")};
};

TEST_F(ItemTrail, SaysWhatFromWhomWhereAndHow) {
  root("set ada gold 50");
  for (const char* line :
       {"wield sword", "remove sword", "give sword bea", "give 20 coins bea", "drop 5 coins"})
    game.type("Ada", line);
  game.crash();
  game.join("Root");
  const std::string trail = root("trail ada");
  EXPECT_THAT(trail,
              AllOf(HasSubstr("got a sword from Root, by give, in The Yard [100]"),
                    HasSubstr("got 50 coins, by set"), HasSubstr("lost a sword to Bea, by give"),
                    HasSubstr("lost 20 coins to Bea, by give"),
                    HasSubstr("lost 5 coins to the floor, by drop")));
  EXPECT_EQ(std::ranges::count(trail, '\n'), 5) << trail;
  EXPECT_THAT(root("trail bea SWORD"),
              AllOf(HasSubstr("got a sword from Ada"), Not(HasSubstr("coins"))));
}

TEST_F(ItemTrail, HasNothingForLeavingAndComingBackButWhatWasShed) {
  root("load obj 130");
  root("give key ada");
  game.type("Ada", "quit");
  game.join("Ada");
  const std::string trail = root("trail ada");
  EXPECT_THAT(trail, HasSubstr("lost a key, which was destroyed, by leaving"));
  EXPECT_EQ(std::ranges::count(trail, '\n'), 3) << trail;
}

TEST_F(ItemTrail, FollowsADeath) {
  root("set ada hit -9");
  game.type("Ada", "quit");
  EXPECT_THAT(root("trail ada"), HasSubstr("lost a sword to the corpse of Ada, by a death"));
}

TEST_F(ItemTrail, RemakesALostItemExactlyAndOnce) {
  const realm::Object& sword = *game.player("Ada").inventory.newest();
  game.sandbox().hub().turn(nullptr,
                            [&] { edit(sword)->enchantments = {{realm::Stat::hit_roll, 3}}; });
  game.type("Ada", "junk sword");
  game.type("Ada", "quit");
  EXPECT_THAT(reimburse("sword"), HasSubstr("Ada has a sword again."));
  game.crash();
  game.join("Root");
  EXPECT_THAT(reimburse("sword"), HasSubstr("has been reimbursed already"));
  EXPECT_THAT(game.join("Ada"), HasSubstr("have given Ada back a sword"));
  ASSERT_EQ(game.player("Ada").inventory.size(), 1);
  EXPECT_EQ(game.player("Ada").inventory.newest()->enchantments.at(0).amount, 3);
}

TEST_F(ItemTrail, SaysWhereTheOriginalStillIs) {
  game.type("Ada", "drop sword");
  EXPECT_THAT(reimburse("sword"), HasSubstr("A sword still exists, in room 100."));
  game.type("Bea", "get sword");
  game.crash();
  game.join("Root");
  EXPECT_THAT(reimburse("sword"),
              AllOf(HasSubstr("still exists, with Bea."), Not(HasSubstr("again"))));
  EXPECT_THAT(reimburse("sword", "anyway"), HasSubstr("Ada has a sword again."));
}

TEST_F(ItemTrail, AnItemThatWasLostTwiceIsRemadeOnce) {
  for (const char* line : {"drop sword", "get sword", "junk sword"}) game.type("Ada", line);
  EXPECT_THAT(reimburse("sword junk"), HasSubstr("again"));
  EXPECT_THAT(reimburse("sword drop"), HasSubstr("reimbursed already"));
}

TEST_F(ItemTrail, RemakesABagWithItsContents) {
  for (const char* line : {"load obj 131", "load obj 120", "put bun sack", "give sack ada"})
    root(line);
  game.type("Ada", "drop sack");
  root("purge sack");
  EXPECT_THAT(reimburse("sack"), HasSubstr("again"));
  EXPECT_THAT(game.type("Ada", "look in sack"), HasSubstr("a bun"));
}

TEST_F(ItemTrail, IsBoundedByAgeOnTheDiskToo) {
  game.crash(24h * 90 - 2h);
  game.join("Root");
  game.wait("Root", 61min);
  EXPECT_THAT(root("trail ada"), HasSubstr("a sword"));
  game.crash(2h);
  game.join("Root");
  EXPECT_THAT(root("trail ada"), HasSubstr("Nothing like that"));
  game.wait("Root", 61min);
  EXPECT_THAT(game.storage.records().at("realm.trail"), testing::IsEmpty());
}

}  // namespace
}  // namespace mudlark::test
