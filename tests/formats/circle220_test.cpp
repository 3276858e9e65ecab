#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/worlds.hpp"

// Expected values are from CircleMUD 2.20's headers, loader and rules.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view end_of_file = "#99999\n$~\n";

class Circle220 : public testing::Test {
 protected:
  Circle220() {
    with("1.wld", room(100));
    with("1.zon", "#1\nOne~\n199 10 2\nS\n");
  }

  void with(const std::string& name, const std::string& records) {
    world.with(name, records + std::string(end_of_file));
  }
  const Lib& load() { return world.load({.dialect = Dialect::circle220}); }

  const MobRecord& load_mob(int flags, int affects) {
    with("1.mob",
         fmt::format("#100\nimp~\nan imp~\n~\n~\n{} {} 0 S\n1 20 9 1d1+5 1d2+0\n0 30\n8 8 0\n",
                     flags, affects));
    return *load().mobs.find(100);
  }

  const ObjectRecord& load_object(std::string_view type_line, std::string_view values,
                                  const std::string& sections = "") {
    with("1.obj", object(100, type_line, values) + sections);
    return *load().objects.find(100);
  }

  TestWorld world;
};

TEST_F(Circle220, ALawfulRoomIsNotPeaceful) {
  with("1.wld", fmt::format("#100\nHall~\n~\n1 {} 7\nS\n", 1 + 16 + 32 + 64 + 512));
  EXPECT_EQ(load().rooms.find(100)->flags, (Flags{RoomFlag::dark, RoomFlag::private_room}));
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST_F(Circle220, AlignmentsNarrowAggression) {
  using enum MobFlag;
  EXPECT_EQ(load_mob(32, 0).flags, (Flags{is_mob, aggressive}));
  EXPECT_EQ(load_mob(32 + 256, 0).flags, (Flags{is_mob, attacks_evil}));
  EXPECT_EQ(load_mob(256 + 2048, 0).flags, (Flags{is_mob, memory}));
  EXPECT_EQ(load_mob(16, 0).flags, Flags{is_mob});
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("nice-thief")));
}

TEST_F(Circle220, AffectsHaveTheirOwnBits) {
  using enum AffectFlag;
  EXPECT_EQ(load_mob(0, 1 << 7 | 1 << 16 | 1 << 24).affects,
            (Flags{sanctuary, sleep, infravision}));
  EXPECT_TRUE(load_mob(0, 1 << 6 | 1 << 10 | 1 << 13 | 1 << 14 | 1 << 15).affects.empty());
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST_F(Circle220, ADetailedMobIsRead) {
  with("1.mob",
       "#100\nimp~\nan imp~\n~\n~\n2 0 -50 D\n18 9 10 14 12\n40 60 -2 10 50 7 900\n"
       "6 8 2 0 12 30 200 198\n-1 -1 -1\n9 9 9 9 9\n");
  const MobRecord& imp = *load().mobs.find(100);
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(imp.abilities, (Abilities{18, 14, 9, 10, 12, 11}));
  EXPECT_EQ(imp.health, (Roll{1, 21, 39}));
  EXPECT_EQ(imp.damage, (Roll{1, 6, 0}));
  EXPECT_EQ(std::tie(imp.level, imp.thac0, imp.armour, imp.gold, imp.experience),
            std::tuple(12, 11, -2, 7, 900));
  EXPECT_EQ(imp.sex, Sex::female);
}

TEST_F(Circle220, ObjectsHaveTheirOwnFlagsAndNumbers) {
  using enum ItemFlag;
  EXPECT_EQ(load_object("12 28672 1", "0 0 0 0").flags, (Flags{no_rent, no_donate, no_invisible}));
  EXPECT_EQ(load_object("12 13 1", "0 0 0 0").flags, Flags{glow});
  EXPECT_THAT(load_object("2 0 1", "12 53 44 56").values, ElementsAre(12, 201, 44, 202));
  EXPECT_THAT(load_object("9 0 1", "1 0 0 0", "A\n6 1\nA\n5 2\n").applies,
              ElementsAre(Apply{Stat::constitution, 2}));
  for (const auto& [number, attack] : {std::pair(0, Attack::whip),
                                       {4, Attack::crush},
                                       {8, Attack::blast},
                                       {11, Attack::pierce},
                                       {13, Attack::hit}}) {
    EXPECT_EQ(load_object("5 0 8193", fmt::format("0 1 6 {}", number)).values[3], ordinal(attack));
  }
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST_F(Circle220, ResetsDoNotPileObjectsUp) {
  with("1.obj", object(100, "12 0 1"));
  with("1.zon", "#1\nOne~\n199 10 2\nO 1 100 9 100\nS\n");
  const ResetCommand& command = load().zones.at(0).commands.at(0);
  EXPECT_TRUE(std::get<reset::LoadObject>(command.action).one_per_room);
  EXPECT_FALSE(command.dependent);
}

TEST_F(Circle220, NoKeeperFightsOrRefusesAnyone) {
  with("1.mob", "#100\nimp~\nan imp~\n~\n~\n2 0 0 S\n1 20 9 1d1+5 1d2+0\n0 30\n8 8 0\n");
  world.with("1.shp",
             "#1~\n-1\n-1\n-1\n-1\n-1\n1.2\n0.8\n0\n0\n0\n0\n0\n~\n~\n~\n~\n~\n~\n~\n"
             "0\n1\n100\n2\n100\n0\n28\n0\n0\n$~\n");
  const ShopRecord& shop = load().shops.at(0);
  EXPECT_TRUE(shop.flags.empty() && shop.refusals.empty());
}

TEST_F(Circle220, ItsHelpIsReadAndItsSocialsAndMessagesAreNot) {
  world.folder().write("text/help", "Try HELP FEN.\n");
  world.folder().write("text/help_table", "FEN\nWet.\n#\nMOOR\nBleak.\n#~\n");
  world.folder().write("misc/socials", "9 0 0\nYou hum.\n$n hums.\n#\n\n-1\n");
  world.folder().write("misc/messages", "M\n 5\nIt burns.~\n");
  const Prose& prose = load().prose;
  EXPECT_EQ(prose.help.size(), 2);
  EXPECT_TRUE(prose.socials.empty() && prose.messages.empty());
  EXPECT_THAT(world.findings(),
              ElementsAre(HasSubstr("[unused-file]"), HasSubstr("[unused-file]")));
}

TEST_F(Circle220, IsSuggestedUntilSomethingLaterShows) {
  world.load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("--dialect circle220")));
  world.load({.dialect = Dialect::circle});
  EXPECT_THAT(world.findings(), IsEmpty());

  with("1.mob", mob(100));  // Its flags are letters.
  world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("2.20 could not read this")));
}

}  // namespace
}  // namespace mudlark::test
