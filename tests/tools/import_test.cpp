#include "tools/import/import.hpp"

#include <gmock/gmock.h>

#include "lobby/accounts.hpp"
#include "lobby/passwords.hpp"
#include "realm/model/colour.hpp"
#include "realm/persistence/message_store.hpp"
#include "support/old_games.hpp"
#include "support/test_realm.hpp"

namespace mudlark::test {
namespace {

using circle::Slot;
using circle::Stat;
using testing::HasSubstr;
using testing::Not;

class MovingIn : public testing::Test {
 protected:
  tools::Report run(const tools::ImportOptions& options = {}, bool with_world = true) {
    const circle::Lib none;
    tools::Report report = tools::import_players(
        read_players(lib.path()), with_world ? game.realm().world().lib() : none, game.storage,
        options, [](std::size_t, std::size_t) {});
    game.crash();
    return report;
  }

  const realm::Character& enter(const std::string& name) {
    game.join(name);
    return game.player(name);
  }

  lobby::Account account(std::string_view name) {
    return lobby::Accounts(game.sandbox().hub().ledger).find(name).value();
  }

  bool has(std::string_view name) { return game.realm().players().summary(name).has_value(); }

  TbaLib lib;
  TestRealm game{project("tests/worlds/proving")};
};

TEST(MovingInAFork, KeepsItsLevelsClassesRacesAndTags) {
  const TempFolder world;
  world.copy(project("tests/worlds/proving"));
  world.write("ruleset.toml",
              "extends = 'tba'\nlevels.mortal = 100\nclasses.bard = 4\nraces.elf = "
              "2\nskills.juggle = 400\n");
  TestRealm game(world.path());
  TbaLib lib;
  lib.add("Wren", "Levl: 34\nClas: 4\nRace: 2\nLuck: 17\nSkil:\n400 60\n0 0\n");
  tools::import_players(read_players(lib.path()), game.realm().world().lib(), game.storage, {},
                        [](std::size_t, std::size_t) {});
  game.crash();
  game.join("Wren");
  const realm::Character& wren = game.player("Wren");
  EXPECT_THAT(game.type("Wren", "score"), HasSubstr("Level 34 elf bard"));
  EXPECT_FALSE(wren.is_staff());
  EXPECT_EQ(wren.player->skill("juggle"), 60);
  EXPECT_EQ(wren.player->variables.find("luck", 0)->value, "17");
}

TEST(MovingInAFork, ATagSetsTheStatOfItsNameAndTheRestAreListed) {
  const TempFolder world;
  world.copy(project("tests/worlds/proving"));
  world.write("ruleset.toml", "extends = 'tba'\nstats.luck = 6\n");
  TestRealm game(world.path());
  TbaLib lib;
  lib.add("Wren", "Luck: 17\nPurse: 40\nClan: 2\nGold: 3000000000\n");
  const tools::Report report =
      tools::import_players(read_players(lib.path()), game.realm().world().lib(), game.storage, {},
                            [](std::size_t, std::size_t) {});
  EXPECT_THAT(report.text,
              AllOf(HasSubstr("variables, for your scripts and formulas:\n  clan, purse\n"),
                    Not(HasSubstr("ruleset draft"))));
  game.crash();
  game.join("Wren");
  EXPECT_THAT(game.type("Wren", "score"), HasSubstr("Luck 17"));
}

TEST_F(MovingIn, AForkWithNoRulesetIsToldHowToGetOne) {
  lib.add("Wren");
  EXPECT_THAT(run({.dry_run = true}).text, Not(HasSubstr("ruleset draft")));
  lib.add("Wright", "Levl: 60\n");
  EXPECT_THAT(run({.dry_run = true}).text, HasSubstr("mudlark ruleset draft"));
}

TEST_F(MovingIn, AForkMayHaveNoCharisma) {
  lib.add("Wren");
  std::string file = read_file(lib / "plrfiles/U-Z/wren.plr");
  lib.write("plrfiles/U-Z/wren.plr", file.replace(file.find("Cha :"), 4, "Luck"));
  ASSERT_EQ(run().status, tools::ExitStatus::ok);
  EXPECT_EQ(enter("Wren").stat(Stat::charisma), 11);
}

TEST_F(MovingIn, AForksFortunesMayPass32Bits) {
  lib.add("Wren", "Gold: 3000000000\nBank: 5000000000\nExp : 2000000000000000000\n");
  const tools::Report report = run();
  ASSERT_EQ(report.status, tools::ExitStatus::ok);
  EXPECT_THAT(report.text,
              AllOf(HasSubstr("experience of 2000000000000000000, which is now 1000000000000000:"),
                    Not(HasSubstr("the tag"))));
  const realm::Character& wren = enter("Wren");
  EXPECT_EQ(std::tuple(wren.gold, wren.player->bank, wren.experience),
            std::tuple(3'000'000'000, 5'000'000'000, 1'000'000'000'000'000));
}

TEST_F(MovingIn, AForksItemsMayHaveMoreThanSixApplies) {
  lib.add("Wren", "", "#107\nLoc : 2\nAff : 7 18 3\n\n");
  ASSERT_EQ(run().status, tools::ExitStatus::ok);
  EXPECT_EQ(enter("Wren").stat(Stat::hit_roll), 2 + 3);
}

TEST_F(MovingIn, WhatStaffSetOnAMortalStaysSet) {
  lib.add("Wren", "Act : l 0 0 0\nRoom: 146\nHung: -1\nThir: 7\n");
  lib.add("Wright", "Room: 146\n");
  EXPECT_THAT(run().text, Not(HasSubstr("Not carried over")));
  const realm::Player& wren = *enter("Wren").player;
  EXPECT_EQ(wren.flags, Flags{realm::PlayerFlag::never_hungry});
  EXPECT_EQ(std::pair(wren.load_room, wren.thirst), std::pair(146, 7));
  EXPECT_EQ(enter("Wright").player->load_room, circle::no_vnum);
}

TEST_F(MovingIn, LastGivesAnAddressOnlyIfThereIsOne) {
  lib.add("Wren");
  lib.add("Wright", "Host: 192.0.2.7\n");
  run();
  game.join("Ada", {.level = 34});
  EXPECT_THAT(game.type("Ada", "last wren"), HasSubstr("at 2004-11-09 11:33 UTC."));
  EXPECT_THAT(game.type("Ada", "last wright"), HasSubstr("UTC, from 192.0.2.7."));
}

TEST_F(MovingIn, ACharacterPlaysOnAsItWas) {
  lib.add("Wren",
          "Titl: the \tRRed\tn \x1b[2J\nRoom: 146\nAct : ai 0 0 0\nPref: kt 0 0 0\nPage: 30\n"
          "Aff : l 0 0 0\nSkil:\n16 60\n0 0\nAffs:\n39 21 2 1 0 0 0 0\n0 0 0 0 0 0 0 0\n"
          "Alis: 1\n Me\n whoami\n0\nVars: 1\nstage 12  half way\n"
          "Qstp: 40\nQcur: 101\nQcnt: 3\nQest:\n100\n65535\n",
          "#107\nLoc : 2\n\n#120\nLoc : -1\n\n#131\n\n#122\nVals: 10 4 1 0\nWght: 5\n\n");
  EXPECT_THAT(run().text, HasSubstr("Imported 1 player with 4 items, 0 letters and 0 posts"));
  const realm::Character& wren = enter("Wren");
  const realm::Player& player = *wren.player;
  EXPECT_EQ(player.title, "the @RRed@n [2J");
  EXPECT_EQ(wren.room->vnum(), 146);
  EXPECT_EQ(player.flags, Flags{realm::PlayerFlag::killer});
  EXPECT_TRUE(wren.standing().is_muted);
  EXPECT_EQ(player.preferences, Flags{realm::Preference::no_gossip}) << "and summonable";
  EXPECT_EQ(player.display.rows, 30);
  EXPECT_TRUE(wren.has(circle::AffectFlag::infravision));
  EXPECT_EQ(
      std::tuple(wren.stat(Stat::strength), wren.stat(Stat::health), player.skill("cure-light")),
      std::tuple(18, 50, 60));
  EXPECT_EQ(player.variables.find("stage", 12)->value, "half way");
  EXPECT_EQ(std::tie(player.quest_points, player.quest->quest, player.quest->remaining),
            std::tuple(40, 101, 3));
  EXPECT_EQ(player.quests_done, std::set{100});
  EXPECT_THAT(game.type("Wren", "me"), HasSubstr("You are Wren"));
  EXPECT_THAT(game.type("Wren", "look in sack"), HasSubstr("a bun"));
  EXPECT_THAT(game.type("Wren", "look in flask"), HasSubstr("beer"));
}

TEST_F(MovingIn, OnlyWhatAnItemGainedIsEnchantmentWithOrWithoutTheWorld) {
  for (const bool with_world : {true, false}) {
    const std::string name = with_world ? "Wren" : "Wrack";
    lib.write("etc/players", circle_character(true, name, 1).bytes);
    // Pairs of apply and modifier: the ring's are those of its record.
    const CStruct ring = circle_item(true, 107, 2).text(40, 40, std::string{18, 2, 13, 10});
    const CStruct sword =
        circle_item(true, 100, 17).number(8, 8, 4, 4).text(40, 40, std::string{18, 3});
    lib.write(with_world ? "plrobjs/U-Z/wren.objs" : "plrobjs/U-Z/wrack.objs",
              circle_rent_header() + ring.bytes + sword.bytes);
    run({}, with_world);
    const realm::Character& who = enter(name);
    EXPECT_TRUE(who.worn(Slot::right_finger)->enchantments.empty());
    EXPECT_EQ(who.worn(Slot::wield)->values, (std::array{0, 4, 0, 0}));
    EXPECT_EQ(who.stat(Stat::hit_roll), 2 + 3);
  }
}

TEST_F(MovingIn, RenamedItemsAndLettersKeepTheirWords) {
  lib.add(
      "Wren", "",
      "#107\nLoc : 2\nName: band\nShrt: A wedding band\nAff : 1 13 25\n\n"
      "#65535\nName: mail\nShrt: a folded note\nType: 16\nWear: 1 0 0 0\nADes:\nCome home.\n~\n\n"
      "#130\nShrt: a lucky key\n\n#173\nVals: 5 2 1 52\n\n");
  EXPECT_THAT(run().text, Not(HasSubstr("of object")));
  const realm::Character& wren = enter("Wren");
  EXPECT_EQ(game.realm().world().newest_object(130)->name(), "a lucky key");
  EXPECT_EQ(wren.worn(Slot::right_finger)->name(), "a wedding band");
  EXPECT_EQ(std::pair(wren.stat(Stat::hit_roll), wren.stat(Stat::health)), std::pair(2, 65));
  EXPECT_THAT(game.type("Wren", "read mail"), HasSubstr("Come home."));
  EXPECT_EQ(game.realm().world().newest_object(173)->values[3], circle::identify_spell);
}

TEST_F(MovingIn, AnItemKeepsItsNamePriceAndRecordWithOrWithoutTheWorld) {
  for (const bool with_world : {true, false}) {
    const std::string name = with_world ? "Wren" : "Wrack";
    lib.add(name, "", "#100\nLoc : 17\nName: biter\nShrt: Biter\nCost: 77\nRent: 5\n\n");
    run({}, with_world);
    const circle::ObjectRecord& sword = *enter(name).worn(Slot::wield)->record;
    EXPECT_EQ(std::tie(sword.vnum, sword.keywords, sword.name, sword.cost, sword.rent),
              std::tuple(100, "biter", "Biter", 77, 5));
  }
}

TEST_F(MovingIn, AnItemOfAnotherTypeIsItsOwnThing) {
  lib.add("Wren", "", "#100\nShrt: a paperweight\nType: 8\nCost: 3\nRent: 2\n\n");
  run();
  const circle::ObjectRecord& thing = *enter("Wren").inventory.newest()->record;
  EXPECT_EQ(std::tie(thing.type, thing.name, thing.cost, thing.rent),
            std::tuple(circle::ItemType::treasure, "a paperweight", 3, 2));
}

TEST_F(MovingIn, AHouseComesOnceWithItsGuestsAndContents) {
  lib.add("Wren", "Room: 146\n");
  lib.add("Osric");
  lib.add("Wright");
  lib.write("etc/hcontrol", house_record(true, 146, 1) + house_record(true, 101, 44));
  lib.write("house/146.house", "#100\nShrt: an heirloom\n\n#120\n\n");
  game.join("Ada");
  realm::World& world = game.realm().world();
  const realm::Object& dropped = world.create_object(*world.lib().objects.find(107));
  world.move(dropped, *world.room(146));
  world.keep(dropped, game.realm().world().now() + 1h);
  const std::string ring = dropped.name().substr(2);
  game.type("Ada", "quit");
  EXPECT_THAT(run().text, AllOf(HasSubstr("Also 1 house with 2 items, and 0 bans"),
                                HasSubstr("whose owner is not coming: room 101")));
  EXPECT_THAT(run().text, Not(HasSubstr("Also")));

  const realm::House& house = game.realm().houses().all().at(146);
  EXPECT_EQ(house.owner, enter("Wren").player->number);
  EXPECT_THAT(house.guests, testing::ElementsAre(testing::Pair(testing::_, "Osric")));
  EXPECT_EQ(std::pair(to_millis(house.built), to_millis(house.paid)),
            std::pair(1'000'000'000'000, 1'100'000'000'000));
  EXPECT_THAT(game.type("Wren", "get all"),
              AllOf(HasSubstr("an heirloom"), HasSubstr("a bun"), HasSubstr(ring)));
  EXPECT_EQ(game.player("Wren").inventory.size(), 3);
}

TEST_F(MovingIn, CircleHousesComeAtEitherWidth) {
  for (const bool wide : {false, true}) {
    const int room = wide ? 146 : 101;
    lib.write("etc/players", circle_character(wide, "Wren", 1).bytes);
    lib.write("etc/hcontrol", house_record(wide, room, 1));
    const std::string file = fmt::format("house/{}.house", room);
    lib.write(file, "cut off");
    EXPECT_THAT(run().text, HasSubstr(fmt::format("so house {} cannot be read", room)));
    lib.write(file, circle_item(wide, 100, -21984).number(8, 8, 4, room).bytes);
    run();
    EXPECT_EQ(game.realm().houses().all().at(room).owner_name, "Wren");
    EXPECT_TRUE(game.realm().world().room(room)->objects.find(
        [&](const realm::Object& item) { return item.vnum() == 100 && item.values[1] == room; }));
  }
}

TEST_F(MovingIn, BansOfAddressesComeOnce) {
  lib.add("Wren");
  lib.write("etc/badsites",
            "all 192.000.002.007 1100000000 Wren\nnew 198.51.100 1100000000 Wren\n"
            "select 203.0.113. 0 Wren\nall example.org 0 Wren\nall 7 0 Wren\nno 192.0.2.8 0 Wren\n"
            "all\n\xEF\xBB\xBF\n");
  EXPECT_THAT(run().text, AllOf(HasSubstr("and 3 bans"), HasSubstr("of one: 7, example.org"),

                                HasSubstr("a line that is not a ban: all")));
  const auto bans = [this]() -> lobby::Bans& { return game.sandbox().lobby().directory.bans; };
  EXPECT_TRUE(bans().against("192.0.2.7", {}));
  EXPECT_FALSE(bans().against_newcomer("192.0.2.8"));
  EXPECT_TRUE(bans().against_newcomer("198.51.100.9"));
  EXPECT_FALSE(bans().against("198.51.100.9", {}));
  EXPECT_TRUE(bans().against("203.0.113.9", {}));
  EXPECT_FALSE(bans().against("203.0.113.9", {.permissions = {StaffPermission::site_ok}}));

  bans().lift("192.0.2.7");
  game.join("Ada");
  run();
  EXPECT_EQ(bans().all().size(), 2);
}

TEST_F(MovingIn, ReadsLinesThatEndInABareCrAndNotesAnEmptiedFile) {
  lib.add("Wren", "Gold: 12\n");
  std::string text = read_file(lib / "plrfiles/U-Z/wren.plr");
  std::ranges::replace(text, '\n', '\r');
  lib.write("plrfiles/U-Z/wren.plr", text);
  lib.write("plrobjs/U-Z/wren.objs", "");
  EXPECT_THAT(run().text, HasSubstr("belongings, whose file is empty: Wren"));
  EXPECT_EQ(enter("Wren").gold, 12);
}

TEST_F(MovingIn, KeepsABuildersZoneTheSwitchesAndColours) {
  lib.add(
      "Wren",
      "Levl: 31\nOlc : 30\nPref: kDEF ab 0 0\nTitl: \t[F520]at\t_ me@robin\nDesc:\n\tgGreen\n~\n",
      "#120\nShrt: a \tYgolden\tn bun\n\n");
  lib.add("Tam", "Olc : 0\n");
  EXPECT_THAT(run().text, Not(HasSubstr("Not carried over")));
  EXPECT_EQ(enter("Tam").player->olc_zone, circle::no_vnum);
  const realm::Character& wren = enter("Wren");
  EXPECT_EQ(wren.player->olc_zone, 30);
  using enum realm::Preference;
  EXPECT_EQ(wren.player->preferences,
            (Flags{auto_sacrifice, auto_assist, auto_map, auto_key, auto_door}));
  EXPECT_EQ(wren.player->title, "@[F520]at me@@robin") << "with no underline, and no red `obin`";
  EXPECT_EQ(wren.player->description, "@gGreen\n");
  EXPECT_EQ(wren.inventory.newest()->name(), realm::with_player_colour("a @Ygolden@n bun"));
}

TEST_F(MovingIn, ListsWhatItCannotCarry) {
  lib.add("Wren", "Gold: -5\nPref: y 0 0 0\nTrig: 9\nSkil:\n180 50\n0 0\n",
          "#9999\n\n#120\nLoc : -1\n\n#100\nVals: 0 1 1 99\nCost: -7\n\n");
  lib.write("etc/hcontrol", "a house");
  lib.write("etc/board.clan", "posts");
  lib.write("etc/plrmail", "### 44 1 1100000000\nHello?\n~\n");
  const tools::Report report = run();
  EXPECT_EQ(report.status, tools::ExitStatus::ok);
  for (const char* line :
       {"a purse of -5, which is now 0: Wren", "the preference flag buildwalk: Wren", "trigger 9",
        "skill 180", "object 9999, until the world has", "of object 100, its values",
        "a cost of -7", "etc/hcontrol: houses", "etc/board.clan",
        "mail to someone who is not coming: id 44"})
    EXPECT_THAT(report.text, HasSubstr(line));
  EXPECT_EQ(enter("Wren").inventory.size(), 2) << "a sword holds no bun";
  EXPECT_EQ(game.player("Wren").player->orphans.size(), 1);
}

TEST_F(MovingIn, MailFindsItsOwnerThoughNumbersAreTaken) {
  game.join("Ada");
  lib.add("Wren", "Room: 146\n");
  lib.add("Osric", "Id  : 40\n");
  lib.write("etc/plrmail", "### 1 40 1100000000\nAt the weir.\r\n~\n");
  run();
  EXPECT_THAT(game.join("Ada"), Not(HasSubstr("mail for you")));
  EXPECT_EQ(enter("Osric").player->number, 40);
  EXPECT_THAT(game.join("Wren"), HasSubstr("mail for you"));
  game.type("Wren", "receive");
  EXPECT_THAT(game.type("Wren", "read letter"),
              AllOf(HasSubstr("from Osric, 2004-11-09"), HasSubstr("At the weir.")));
  EXPECT_EQ(enter("Bea").player->number, 41);
}

TEST_F(MovingIn, ASecondRunBringsOnlyWhatIsNew) {
  lib.add("Wren", "Gold: 10\n");
  lib.write("etc/plrmail", "### 1 1 1100000000\nA reminder.\n~\n");
  const std::pair<std::string, std::string> post{"Sat Jan  1 2000 (Wren) :: Hello", ""};
  lib.write("etc/board.mortal", board_file(true, {post}));
  run();
  edit(enter("Wren"))->gold += 5;
  realm::MessageStore(game.sandbox().hub().ledger).board(3099).clear();
  game.type("Wren", "quit");

  const Records before = game.storage.records();
  EXPECT_THAT(run().text, HasSubstr("1 player imported before"));
  EXPECT_EQ(game.storage.records(), before);

  lib.add("Osric");
  lib.write("etc/board.mortal", board_file(true, {post, post}));
  EXPECT_THAT(run().text, HasSubstr("Imported 1 player with 0 items, 0 letters and 1 post"));
  EXPECT_EQ(enter("Wren").gold, 15);
}

TEST_F(MovingIn, OneFaultKeepsEveryoneOutUnlessItIsSkipped) {
  game.join("Ada");
  lib.add("Ada");
  lib.add("Wren");
  lib.add("Wrong", "Levl: 60\n");
  lib.add("Osric", "Gold: ?\n");
  const Records before = game.storage.records();
  const tools::Report refusal = run();
  EXPECT_EQ(refusal.status, tools::ExitStatus::failed);
  EXPECT_THAT(refusal.text,
              AllOf(HasSubstr("Ada: there is already an account"),
                    HasSubstr("Wrong: level 60 is not a stock one"),
                    HasSubstr("so Osric cannot be read"), HasSubstr("Nothing was imported")));
  EXPECT_THAT(run({.dry_run = true, .skip_faults = true}).text, HasSubstr("Would import 1 player"));
  EXPECT_EQ(game.storage.records(), before);

  EXPECT_EQ(run({.skip_faults = true}).status, tools::ExitStatus::failed);
  EXPECT_TRUE(has("Wren"));
  EXPECT_FALSE(has("Osric") || has("Wrong"));
  EXPECT_EQ(enter("Ada").level, 1);
}

TEST_F(MovingIn, StaffKeepTheirRankAndNoMore) {
  lib.add("Wren", "Levl: 32\n");
  lib.add("Wright", "Levl: 34\n");
  lib.add("Wraith", "Levl: 0\n");
  EXPECT_THAT(run().text, HasSubstr("Wren, level 32\n  Wright, level 34"));
  EXPECT_EQ(enter("Wren").level, 32);
  EXPECT_EQ(game.player("Wren").room->vnum(), 134);
  EXPECT_EQ(account("Wright").role, StaffRole::owner);
  EXPECT_FALSE(account("Wraith").role != StaffRole::none || has("Wraith"));
}

TEST_F(MovingIn, NobodyIsStaffInAGameWithMoreLevels) {
  lib.add("Wren", "Levl: 30\n");
  lib.add("Wright", "Levl: 31\n");
  lib.add("Wraith", "Levl: 34\n");
  lib.add("Wrong", "Levl: 105\nGold: ?\n");
  EXPECT_THAT(run({.skip_faults = true}).text,
              AllOf(HasSubstr("Wraith: level 34 is staff here, but may have been mortal"),
                    HasSubstr("levels reach 105"), Not(HasSubstr("Staff, who"))));
  EXPECT_TRUE(has("Wren"));
  EXPECT_FALSE(has("Wright") || has("Wraith"));
  EXPECT_FALSE(lobby::Accounts(game.sandbox().hub().ledger).has_owner());
}

TEST_F(MovingIn, ADeletedCharacterStillShowsThatThereAreMoreLevels) {
  const CStruct mortal = circle_character(true, "Wren", 2).number(344, 344, 1, 33);
  const CStruct deleted =
      circle_character(true, "Wright", 1).number(344, 344, 1, 60).number(380, 400, 0, 1 << 10);
  lib.write("etc/players", deleted.bytes + mortal.bytes);
  EXPECT_THAT(run().text, AllOf(HasSubstr("levels reach 60"), HasSubstr("Nothing was imported")));
}

TEST_F(MovingIn, AForkHasStaffOnlyIfItsFirstCharacterShowsTheTopLevel) {
  lib.add("Wren", "Clan: 2\n");
  lib.add("Wright", "Levl: 32\n");
  EXPECT_THAT(run().text, HasSubstr("Wright: level 32 is staff here, but may have been mortal"));
  lib.write("plrfiles/U-Z/wren.plr", read_file(lib / "plrfiles/U-Z/wren.plr") + "Levl: 34\n");
  EXPECT_THAT(run().text, HasSubstr("Wren, level 34\n  Wright, level 32"));
}

TEST_F(MovingIn, TextThatCannotBeDecodedStopsIt) {
  lib.add("Wren");
  lib.write("etc/plrmail", "### 1 1 1100000000\nAu caf\xE9.\n~\n");
  const Records before = game.storage.records();
  for (const bool skip_faults : {false, true}) {
    const tools::Report report = run({.skip_faults = skip_faults});
    EXPECT_EQ(report.status, tools::ExitStatus::failed);
    EXPECT_THAT(report.text, AllOf(HasSubstr("etc/plrmail:2"), HasSubstr("--encoding")));
    EXPECT_EQ(game.storage.records(), before);
  }
}

TEST_F(MovingIn, APasswordInTheClearIsBytesWhateverTheEncoding) {
  const std::string cp1251 = "\xEF\xE0\xF0\xEE\xEB\xFC";
  lib.add("Wren", "Pass: " + cp1251 + "\r\n");
  EXPECT_EQ(read_players(lib.path(), "cp1251").characters.at(0).password, cp1251);
  ASSERT_EQ(run().status, tools::ExitStatus::ok);
  EXPECT_TRUE(lobby::password_matches(account("Wren").password_hash, cp1251));
  EXPECT_FALSE(lobby::password_matches(account("Wren").password_hash, "\xE4\xF0\xF3\xE3\xEE\xE9"));
}

TEST_F(MovingIn, AnOldHashIsStoredOnlyInsideArgon2id) {
  lib.add("Wren");
  run();
  EXPECT_THAT(
      game.storage.records().at("account").at("wren"),
      AllOf(HasSubstr("$argon2id$v=19$m=19456,t=2,"), Not(HasSubstr(wren_hash.substr(2, 8)))));
  EXPECT_TRUE(lobby::password_matches(account("Wren").password_hash, "thistle"));
  EXPECT_FALSE(lobby::password_matches(account("Wren").password_hash, "thistles"));
}

TEST_F(MovingIn, PasswordsInTheClearAreHashedAtOnce) {
  lib.add("Wren", "Pass: open$$sesame\n");
  lib.add("Osric", "Pass: tenletters\n");
  run();
  EXPECT_THAT(account("Osric").password_hash, testing::StartsWith("$argon2id$"));
  EXPECT_TRUE(lobby::password_matches(account("Osric").password_hash, "tenletters"));
  EXPECT_TRUE(lobby::password_matches(account("Wren").password_hash, "open$sesame"));
}

TEST_F(MovingIn, AHashIsNeverTakenForAPassword) {
  lib.add("Wren");
  lib.add("Osric");
  lib.add("Renamed");
  lib.add("Blank", "Pass: \n");
  EXPECT_THAT(run().text, HasSubstr("`mudlark admin password`: Blank\n"));
  EXPECT_TRUE(lobby::password_matches(account("Renamed").password_hash, "thistle"));
  EXPECT_FALSE(lobby::password_matches(account("Renamed").password_hash, wren_hash));
  EXPECT_FALSE(lobby::password_matches(account("Blank").password_hash, ""));
}

TEST_F(MovingIn, NoNumberMakesACharacterThatCannotPlay) {
  const std::array extremes{"-2147483648", "-1", "0", "3", "17", "65535", "2147483647"};
  Dice dice(4);
  // Each % becomes one of them.
  const auto filled = [&](std::string_view form) {
    std::string text;
    for (const char next : form)
      text += next == '%' ? extremes.at(static_cast<std::size_t>(dice.between(0, 6)))
                          : std::string{next};
    return text;
  };
  std::vector<std::string> names;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    lib.add(
        names.emplace_back(std::string("Wr") + letter),
        filled("Id  : %\nBrth: %\nLast: %\nPlyd: %\nGold: %\nBank: %\nExp : %\nAlin: %\nLern: %\n"
               "Str : %/%\nDex : %\nMana: %/%\nAc  : %\nHrol: %\nHung: %\nWimp: %\nRoom: %\n"
               "Aff : % % % %\nAffs:\n1 % % % % % % %\n0\n"),
        filled("#%\nLoc : %\n\n#100\nLoc : %\nVals: % % % %\nWght: %\nAff : 0 % %\n\n"
               "#122\nLoc : %\nVals: % % % %\nFlag: %\n\n"
               "#65535\nLoc : %\nShrt: a thing\nType: %\nWear: %\nCost: %\nVals: % % % %\n\n"));
  }
  ASSERT_EQ(run().status, tools::ExitStatus::ok);
  for (const std::string& name : names) {
    game.join(name);
    for (const char* line : {"score", "equipment", "inventory", "look in flask", "quit"})
      game.type(name, line);
  }
  EXPECT_THAT(game.sandbox().errors(), testing::IsEmpty());
}

TEST_F(MovingIn, RentIsOwedOnlyWhereItIsCharged) {
  lib.write("etc/players", circle_character(false, "Wren", 1).bytes);
  lib.write("plrobjs/U-Z/wren.objs", circle_rent_header(2, 150));
  EXPECT_THAT(run({.dry_run = true}).text, HasSubstr("the rent owed"));
  game.crash(1min, project("tests/worlds/frontier"));
  run();
  EXPECT_EQ(game.realm().players().read_now("Wren")->player.rent_per_day, 150);
}

}  // namespace
}  // namespace mudlark::test
