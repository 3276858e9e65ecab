#include <gmock/gmock.h>

#include "support/worlds.hpp"

// Expected values are from the format sheet, and from what the original servers do.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Rooms, ReadEverySection) {
  TestWorld world;
  world.with("1.wld",
             "* a comment\n#100\nHall~\n#1 is text,\n* and so is this.\n~\n99 ad 8\n"
             "D2\nA gate.\n~\ngate iron~\n2 -1 101\nE\nrug mat~\nRed.\n~\nS\n" +
                 room(101) + "$~\n");
  const RoomRecord& hall = *world.load().rooms.find(100);
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(hall.description, "#1 is text,\n* and so is this.\n");
  EXPECT_EQ(hall.flags, (Flags{RoomFlag::dark, RoomFlag::indoors}));
  EXPECT_EQ(hall.sector, Sector::air);
  const ExitRecord& gate = *hall.exit(Direction::south);
  EXPECT_TRUE(gate.door && gate.pickproof);
  EXPECT_EQ(gate.to, 101);
  EXPECT_EQ(hall.extras.at(0).keywords, "rug mat");
}

TEST(Rooms, EndStringsByTheirOwnDialectsRule) {
  TestWorld world;
  world.with("1.wld", "#100\nHall~ remark\nWaves ~ not this\n1 0 0\nS\n$\n")
      .with("2.wld",
            "#101\nSea ~~ room~\nWaves ~ and \n more ~ \n~\n1 0 0 0 0 6\nD0\n~\n~\n3 0 0\nS\n$\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.rooms.find(100)->description, "Waves ");
  const RoomRecord& sea = *lib.rooms.find(101);
  EXPECT_EQ(sea.name, "Sea ~~ room");
  EXPECT_EQ(sea.description, "Waves ~ and \n more ~ \n");
  EXPECT_TRUE(sea.exits.at(0).hidden);
  EXPECT_EQ(sea.exits.at(0).to, no_vnum);
}

TEST(Rooms, NumberDiagonalsAsTbaMudUnlessToldOtherwise) {
  TestWorld world;
  world.with("1.wld", room(100, "D6\n~\n~\n0 -1 100\n") + "$\n");
  EXPECT_EQ(world.load().rooms.find(100)->exits.at(0).direction, Direction::northwest);
  world.with("world.toml", "diagonals = ['ne', 'se', 'sw', 'nw']\n");
  EXPECT_EQ(world.load().rooms.find(100)->exits.at(0).direction, Direction::northeast);
}

TEST(Rooms, MayBeOutOfOrderAndHaveLargeVnums) {
  TestWorld world;
  world.with("1.zon", "#1\nBig~\n0 2000000 10 2\nS\n$\n")
      .with("1.wld", room(1'500'000) + room(99'999) + room(65'535) + room(0) + "#99999\n$~\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.rooms.size(), 4);
  EXPECT_EQ(lib.landmark(Landmark::start)->vnum, 0);
}

TEST(Mobs, ReadBothFormsIntoOneModel) {
  TestWorld world;
  world
      .with(
          "1.mob",
          "#100\nimp~\nAn imp~\nAn imp.\n~\n~\nbs ah -400 e\n5 15 -2 2d8+-3 1d4+1\n10 500\n6 8 2\n"
          "str: 30\nBareHandAttack: 4\nE\n$\n")
      .with("2.mob",
            "#101\nimp~\nan imp~\nAn imp.\n~\n~\n2 0 0 0 bi 0 0 0 -400 E\n5 15 -2 0d0+9 1d4+1\n10 "
            "500\n8 8 2\n"
            "SavingSpell: 12\nE\n$\n")
      .with("world.toml", "affects = 'tba'\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  for (const MobRecord& imp : lib.mobs) {
    EXPECT_EQ(imp.name, "an imp");
    EXPECT_EQ(imp.flags, (Flags{MobFlag::sentinel, MobFlag::is_mob}));
    EXPECT_EQ(imp.affects, (Flags{AffectFlag::blind, AffectFlag::sanctuary}));
  }
  EXPECT_EQ(lib.mobs.find(100)->health, (Roll{2, 8, -3}));
  EXPECT_EQ(lib.mobs.find(100)->abilities, (Abilities{25, 11, 11, 11, 11, 11}));
  EXPECT_EQ(lib.mobs.find(100)->attack, Attack::bite);
  EXPECT_EQ(lib.mobs.find(101)->saves.back(), 12);
}

TEST(Objects, ReadEachDialect) {
  TestWorld world;
  world
      .with("1.obj", object(100, "17 0 a", "20 20 1 0") + "A\n18 300\nE\nlabel~\nOld.\n~\n" +
                         object(101, "9 0 ad h") + "$\n")
      .with("2.obj",
            "#102\nscroll~\nThe scroll~\na scroll.~\n~\n2 r 0 0 0 a 0 0 0 i 0 0 0\n12 52 -1 -1\n1 "
            "5 0 7 3\n" +
                object(103, "23 0 0 0 0 0 0 0 0 0 0 0 0", "-1 -1 0 0") + "$\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.objects.find(100)->weight, 25);
  EXPECT_THAT(lib.objects.find(100)->applies, ElementsAre(Apply{Stat::hit_roll, 300}));
  EXPECT_EQ(lib.objects.find(101)->affects, Flags{AffectFlag::sanctuary});
  const ObjectRecord& scroll = *lib.objects.find(102);
  EXPECT_EQ(scroll.name + "|" + scroll.room_line.str(), "the scroll|A scroll.");
  EXPECT_EQ(scroll.values[1], identify_spell);
  EXPECT_EQ(scroll.affects, Flags{AffectFlag::sanctuary});
  EXPECT_EQ(scroll.level, 7);
  EXPECT_TRUE(lib.objects.find(103)->endless);
}

TEST(FlagWords, AreNumbersOrLettersOrBoth) {
  TestWorld world;
  world.with("1.obj",
             object(100, "12 65 a") + object(101, "12 gaa7 a") + object(102, "12 -1 a") + "$\n");
  const Lib& lib = world.load();
  EXPECT_EQ(lib.objects.find(100)->flags, (Flags{ItemFlag::glow, ItemFlag::magic}));
  EXPECT_EQ(lib.objects.find(101)->flags, (Flags{ItemFlag::glow, ItemFlag::magic}));
  EXPECT_TRUE(lib.objects.find(102)->flags.empty());
}

TEST(Zones, ReadEveryKindOfHeader) {
  TestWorld world;
  world.with("1.zon", "#1\nOld~\n199 11 2\nS\n$\n")
      .with("2.zon", "#2\nStock\n* remark\n200 299 12 1\nS\n$\n")
      .with("3.zon", "#3\nAda~\nOasis~\n300 399 13 0\nS\n$\n")
      .with("4.zon", "#4\nAda~\nModern~\n400 499 14 2 ad 0 0 0 5 9\nS\n$\n")
      .with("5.zon", "#5\nFork~\nAda~\n599 15 2\nS\n$\n")
      .with("6.zon", "#6\nExtra~\n699 16 2 1\nS\n$\n")
      .with("7.zon", "#7\nEmpty~\n699 17 2\nS\n$\n");
  std::vector<std::string> read;
  for (const ZoneRecord& zone : world.load().zones) {
    read.push_back(zone.name + " " + std::to_string(zone.bottom) + " " +
                   std::to_string(zone.lifespan / 1min));
  }
  EXPECT_THAT(read, ElementsAre("Old 0 11", "Stock 200 12", "Oasis 300 13", "Modern 400 14",
                                "Fork 500 15", "Extra 600 16", "Empty 700 17"));
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("extra fields on a zone's header")));
  EXPECT_EQ(world.load().zones[3].flags, (Flags{ZoneFlag::closed, ZoneFlag::grid}));
}

constexpr std::string_view shop_tail =
    "%s A~\n%s B~\nC~\n%s D~\n%s E %d~\n%s F %d~\n%s G %d %s~\n0\n2\n100\n8\n100\n";

TEST(Shops, ReadBothFormats) {
  TestWorld world;
  world.with("1.obj", object(100) + "$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.shp",
            "CircleMUD v3.0 Shop File~\n#5~\n100\n-1\n1.5\n0.5\nWeapon axe | MAGIC ; "
            "remark\n9leather\nLIQ CONTAINER\n-1\n" +
                std::string(shop_tail) + "-1\n6\n12\n14\n28\n$~\n")
      .with("2.shp", "#5~\n-1\n-1\n100\n-1\n1.5\n0.5\n5\n0\n-1\n9\n17\n" + std::string(shop_tail) +
                         "6\n12\n14\n28\n$~\n");
  const Lib& lib = world.load();
  ASSERT_EQ(lib.shops.size(), 2);
  for (const ShopRecord& shop : lib.shops) {
    EXPECT_THAT(shop.products, ElementsAre(100));
    EXPECT_EQ(shop.selling_rate, 1.5F);
    ASSERT_EQ(shop.buy_types.size(), 3);
    EXPECT_EQ(shop.buy_types[2].type, ItemType::drink);
    EXPECT_THAT(shop.messages, ElementsAre("A", "B", "C", "D", "", "F %d", ""));
    EXPECT_THAT(stock_ruleset()->shop_refusals.names_of(shop.refusals), ElementsAre("mage"));
    EXPECT_THAT(shop.hours, ElementsAre(6, 12, 14, 28));
  }
  EXPECT_EQ(lib.shops[0].buy_types[0].expression.source(), "axe | MAGIC");
  EXPECT_THAT(world.findings(), testing::Each(HasSubstr("[bad-shop-message]")));
}

TEST(Expressions, BindNotThenAndThenOr) {
  const auto matches = [](std::string_view source, std::string_view keywords) {
    return ShopExpression(source).matches(keywords, {ItemFlag::magic});
  };
  EXPECT_TRUE(matches("", "anything"));
  EXPECT_TRUE(matches("axe | sword & rusty", "axe"));
  EXPECT_FALSE(matches("[axe + sword} * rusty", "axe"));
  EXPECT_TRUE(matches("^rusty & Magic & 'glow", "axe"));
  EXPECT_FALSE(matches("^(axe|saw)", "hand-saw"));
  for (const char* wrong : {"axe saw", "axe &", "(axe", "axe)", "& axe", "()"}) {
    EXPECT_FALSE(ShopExpression(wrong).well_formed()) << wrong;
    EXPECT_FALSE(matches(wrong, "axe saw")) << wrong;
  }
}

TEST(Scripts, AreReadAndKept) {
  TestWorld world;
  world.with("1.trg", "#100\nGreeting~\n2 g 50\nhello~\nset a ~b\nsay hi\n~\n$~\n")
      .with("1.wld", room(100) + "T 100\n$\n")
      .with("1.qst",
            "#100\nMice~\nmice~\nGo.\n~\nGood.\n~\nPity.\n~\n1 -1 a 100 -1 -1 -1\n5 0 1 9 60 -1 "
            "3\n10 20 65535\nS\n$~\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.triggers.find(100)->body, "set a ~b\nsay hi\n");
  EXPECT_EQ(lib.triggers.find(100)->owner, TriggerOwner::room);
  EXPECT_THAT(lib.rooms.find(100)->triggers, ElementsAre(100));
  EXPECT_EQ(lib.quests.find(100)->quantity, 3);
  EXPECT_EQ(lib.quests.find(100)->reward, no_vnum);
}

TEST(Prose, ReadsSocialsMessagesAndHelp) {
  TestWorld world;
  world.folder().write(
      "misc/socials",
      "hum 1 5\nYou hum.\n$n hums.\n#\n\npoke 0 0\nWhom?\n#\na\nb\nc\nd\ne\nf\n\n$\n");
  world.folder().write("misc/messages",
                       "* remark\nM\n 32\n1\n2\n3\n4\n#\n6\n7\n8\n9\n10\n11\n12\n");
  world.folder().write("text/help/a.hlp", "TIDE \"LOW WATER\"\nIt turns.\n#31\n$\n");
  const Prose& prose = world.load().prose;
  EXPECT_THAT(world.findings(), IsEmpty());
  ASSERT_EQ(prose.socials.size(), 2);
  EXPECT_EQ(prose.socials[1].at_other.target, "c");
  EXPECT_EQ(prose.messages.at(0).miss.target.str() + prose.messages[0].hit.room.str(), "9");
  EXPECT_THAT(prose.help.at(0).keywords, ElementsAre("tide", "low water"));
  EXPECT_EQ(prose.help[0].level, 31);
}

}  // namespace
}  // namespace mudlark::test
