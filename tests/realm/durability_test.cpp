#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

// What survives when everything but the last commit is lost.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view sack =
    "#101\nsack~\na sack~\nA sack is here.~\n~\n15 0 a\n50 0 -1 0\n1 1 0\n";
constexpr std::string_view hat = "#102\nhat~\na hat~\nA hat is here.~\n~\n9 0 ae\n2 0 0 0\n1 1 0\n";
constexpr std::string_view board =
    "#103\nboard~\na board~\nA board is here.~\n~\n12 0 0\n0 0 0 0\n1 1 0\n";

class Durability : public testing::Test {
 protected:
  Durability() {
    world
        .with("1.wld",
              room(100, "D0\n~\n~\n0 -1 101\n") + room(101, "D2\n~\n~\n0 -1 100\n") + "$\n")
        .with("1.mob", mob(100) + "$\n")
        .with("world.toml",
              "newcomer = { kit = [101, 102], gold = 500 }\n"
              "behaviour = [{ kind = 'post', mobs = 100 }, { kind = 'board', objects = 103 },"
              " { kind = 'bank', rooms = 100 }]\n")
        .resets("M 0 100 1 100\nO 0 100 1 100\nO 0 103 1 100\n");
    stock(hat);
    game = std::make_unique<TestRealm>(world.folder().path());
    game->join("Ada", {.level = 2});
    game->join("Bea");
    game->join("Root", {.level = 34});
  }

  void TearDown() override { EXPECT_THAT(game->realm().audit(), IsEmpty()); }

  void stock(std::string_view more) {
    world.with("1.obj", fmt::format("{}{}{}{}$\n", object(100), sack, more, board));
  }

  std::string as(const std::string& name, std::string_view lines) const {
    if (!game->sandbox().is_playing(name)) game->join(name);
    std::string seen;
    while (!lines.empty()) seen += game->type(name, take_line(lines));
    return seen;
  }

  int count(int vnum) const { return game->realm().world().object_count(vnum); }

  TestWorld world;
  std::unique_ptr<TestRealm> game;
};

TEST_F(Durability, BelongingsAffectsAndSettings) {
  as("Ada", "get pebble\nput pebble sack\nwear hat\ndeposit 120\nalias zz say hm\ntitle the Bold");
  as("Root", "cast 'armor' ada");
  game->crash();
  EXPECT_THAT(as("Ada", "look in sack"), HasSubstr("a pebble"));
  EXPECT_THAT(as("Ada", "equipment"), HasSubstr("a hat"));
  EXPECT_THAT(as("Ada", "score"),
              AllOf(HasSubstr("the Bold"), HasSubstr("Gold 380   Bank 120"), HasSubstr("armor")));
  EXPECT_THAT(as("Ada", "zz"), HasSubstr("'hm'"));
}

TEST_F(Durability, WhatWasDroppedBlocksResetsOnlyUntilItExpires) {
  as("Ada", "get pebble\nnorth\ndrop pebble\ndrop 9 coins");
  game->crash();
  EXPECT_EQ(game->realm().world().room(101)->objects.size(), 2);
  EXPECT_EQ(count(100), 1);
  game->sandbox().wait(2h + 15min);
  EXPECT_TRUE(game->realm().world().room(101)->objects.empty());
  EXPECT_THAT(as("Ada", "south\nlook"), HasSubstr("A pebble is here."));
}

TEST_F(Durability, WhatWasPickedUpDoesNotLieThereAgain) {
  as("Ada", "drop hat");
  as("Bea", "get hat");
  game->crash();
  as("Ada", "look");
  EXPECT_THAT(as("Bea", "inventory"), HasSubstr("a hat (x2)"));
  EXPECT_EQ(count(102), 2);
}

TEST_F(Durability, APlayersCorpse) {
  as("Root", "set ada hit -9");
  game->sandbox().wait(realm::game_hour);
  game->crash();
  EXPECT_THAT(as("Ada", "gold\ninventory"), AllOf(HasSubstr("0 coins"), Not(HasSubstr("hat"))));
  EXPECT_THAT(as("Ada", "get all corpse\ngold"), AllOf(HasSubstr("a hat"), HasSubstr("have 500")));
}

TEST_F(Durability, MailAndBoards) {
  as("Ada", "mail bea\nCome at low water.\n/s\nwrite Lost\nOne boot.\n/s");
  game->crash();
  EXPECT_THAT(as("Bea", "read 1"), HasSubstr("One boot."));
  as("Bea", "receive");
  game->crash();
  EXPECT_THAT(as("Bea", "receive\nread letter"), HasSubstr("Come at low water."));
  EXPECT_EQ(game->player("Bea").inventory.size(), 3);
}

TEST_F(Durability, ALetterOutlastsADroppedLink) {
  as("Ada", "mail bea\nCome at low water.");
  game->sandbox().hang_up("Ada");
  EXPECT_THAT(game->join("Ada"),
              AllOf(HasSubstr("your letter to Bea"), HasSubstr(" 1] Come at low water.")));
  EXPECT_THAT(as("Ada", "north\n/s\ngold"), HasSubstr("350")) << "and one stamp is paid for";
  EXPECT_EQ(game->player("Ada").room->vnum(), 100);
  EXPECT_THAT(as("Bea", "receive\nread letter"), HasSubstr("Come at low water.\nnorth\n"));
}

TEST_F(Durability, APostOutlastsACrash) {
  as("Ada", "write Lost\nOne boot.\nAnd a sock.\n/d 2");
  game->crash();
  as("Ada", "Left foot.\n/s");
  EXPECT_THAT(as("Bea", "read 1"), AllOf(HasSubstr("Lost"), HasSubstr("One boot.\nLeft foot.\n")));
  game->crash();
  EXPECT_THAT(game->join("Ada"), Not(HasSubstr("not finished")));
}

TEST_F(Durability, ADescriptionOutlastsAnIdleLogout) {
  as("Ada", "description\nTall.");
  EXPECT_THAT(game->wait("Ada", 65min), HasSubstr("What you were writing is kept"));
  ASSERT_FALSE(game->sandbox().is_playing("Ada"));
  as("Ada", "Damp.\n/s");
  EXPECT_EQ(game->player("Ada").player->description, "Tall.\nDamp.\n");
}

TEST_F(Durability, ANoteOutlastsACrash) {
  stock(std::string(hat) + object(104, "16 0 a") + object(105, "21 0 a"));
  game->crash();
  as("Root", "north\nload obj 105\nload obj 104\nwrite on pebble\nGone fishing.");
  game->crash();
  EXPECT_THAT(as("Root", "/s\nread pebble"), HasSubstr("Gone fishing."));
}

TEST_F(Durability, AnAbandonedDraftStaysAbandoned) {
  as("Ada", "description\nShort.\n/a");
  game->crash();
  EXPECT_THAT(as("Ada", "whoami"), HasSubstr("You are Ada."));
  EXPECT_EQ(game->player("Ada").player->description, "");
}

TEST_F(Durability, SomeoneWhoIsWritingIsNotIdle) {
  as("Ada", "description");
  for (int line = 0; line < 15; ++line) {
    game->sandbox().wait(5min);
    game->type("Ada", "And so on.");
  }
  EXPECT_TRUE(game->sandbox().is_playing("Ada"));
}

TEST_F(Durability, AForcedCommandDoesNotReplaceADraft) {
  as("Ada", "mail bea\nDear Bea,");
  as("Root", "force ada description");
  as("Ada", "/s");
  EXPECT_THAT(as("Bea", "receive\nread letter"), HasSubstr("Dear Bea,"));
}

TEST_F(Durability, AWordThatBeginsWithAnAccentIsKeptWholeByAScript) {
  world.with("1.wld", room(100) + "T 100\n$\n")
      .with("1.trg",
            "#100\nguess~\n2 c 100\n*~\nset guess %cmd%\nremote guess %actor.id%\n~\n$~\n");
  game->crash();
  as("Ada", "élan vital");
  game->crash();
  game->join("Ada");
  EXPECT_EQ(game->player("Ada").player->variables.find("guess")->value, "élan");
}

TEST_F(Durability, ACharacterThatWasStoredWithHalfALetterOpens) {
  std::string stored = game->storage.records().at("realm.character").at("ada");
  stored.insert(1, "\"variables\":[{\"name\":\"guess\",\"value\":\"\xC3\",\"context\":0}],");
  game->storage.commit({{{"realm.character", "ada"}, stored}});
  game->crash();
  EXPECT_THAT(as("Ada", "inventory"), HasSubstr("a hat"));
  EXPECT_EQ(game->player("Ada").player->variables.find("guess")->value, "\uFFFD");
}

TEST_F(Durability, AHouseKeepsThingsForEver) {
  as("Root", "hcontrol build 101 ada");
  as("Ada", "north\ndrop hat");
  game->crash(24h * 100);
  game->sandbox().wait(3h);
  EXPECT_THAT(as("Bea", "north"), HasSubstr("not invited"));
  EXPECT_THAT(as("Ada", "north\nlook"), HasSubstr("A hat is here."));
}

TEST_F(Durability, TheCalendar) {
  game->sandbox().wait(10 * realm::game_hour);
  const int pressure = game->realm().world().calendar().weather.pressure;
  game->crash(0s);
  EXPECT_EQ(game->realm().world().calendar().weather.pressure, pressure);
  EXPECT_THAT(as("Ada", "time"), HasSubstr("20:00"));
}

TEST_F(Durability, AnItemOutlastsTheAbsenceOfItsRecord) {
  as("Ada", "put hat sack");
  as("Bea", "drop hat");
  stock("");
  game->crash();
  EXPECT_THAT(as("Ada", "look in sack\nlook\ndrop 1 coin"), Not(HasSubstr("hat")));
  stock(hat);
  game->crash();
  EXPECT_THAT(as("Ada", "inventory\nlook"), AllOf(HasSubstr("a hat"), HasSubstr("A hat is here.")));
}

TEST_F(Durability, ANewCharacterInheritsNothingByItsName) {
  as("Root", "hcontrol build 101 bea");
  as("Ada", "mail bea\nFor the old Bea.\n/s");
  ASSERT_THAT(as("Ada", "gold"), HasSubstr("350"));
  as("Bea", "delete\nBea");
  ASSERT_FALSE(game->sandbox().is_playing("Bea"));
  game->crash();
  EXPECT_THAT(as("Bea", "receive\nread letter"), Not(HasSubstr("old Bea")));
  EXPECT_NE(game->realm().houses().find(101)->owner, game->player("Bea").player->number);
}

TEST_F(Durability, AnIdleLogoutDuplicatesNothing) {
  game->sandbox().hang_up("Ada");
  game->sandbox().wait(65min);
  EXPECT_EQ(count(102), 1) << "only Root, who is staff, is still here";
  game->crash();
  EXPECT_THAT(as("Ada", "inventory"), HasSubstr("a hat"));
  EXPECT_EQ(count(102), 1);
}

}  // namespace
}  // namespace mudlark::test
