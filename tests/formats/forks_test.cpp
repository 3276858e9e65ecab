#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/worlds.hpp"

// The layouts of Circle's forks. Expected values are from those games' loaders and flag numbers.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

constexpr std::string_view nine_fields = "12 0 0 0 0 1 0 0 0";
constexpr std::string_view thirteen_fields = "12 0 0 0 0 a 0 0 0 0 0 0 0";
constexpr Flags wary_and_blessed{AffectFlag::detect_invisible, AffectFlag::sanctuary};
constexpr int those_in_circle = 8 + 128;
constexpr int those_in_tba = 16 + 256;

std::string long_mobs(int count, int affects, int flags = 0) {
  std::string text;
  for (int vnum = 100; vnum < 100 + count; ++vnum) {
    text += fmt::format(
        "#{}\nabbot~\nan abbot~\n~\n~\n{} 0 0 0 {} 0 0 0 0 S\n1 20 9 1d1+9 1d1+0\n0 0\n8 8 1\n",
        vnum, flags, affects);
  }
  return text + "$\n";
}

TEST(ForkObjects, TheWearFlagsFollowFourWordsOfEffects) {
  TestWorld world;
  world.with("1.obj", object(100, "5 64 0 0 0 8193") + object(101, "5 g 0 0 0 an") +
                          object(102, "5 64 0 0 0 8193 0 0 0") +
                          object(103, "5 64 0 0 0 8193 0 0 0 0 0 0 0") +
                          object(104, "5 64 8193 a very fine blade") +
                          object(105, "5 64 0 0 0 8193 a blade") + "$\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.objects.size(), 6);
  for (const ObjectRecord& blade : lib.objects) {
    EXPECT_EQ(blade.wear, (Flags{WearFlag::take, WearFlag::wield})) << blade.vnum;
    EXPECT_EQ(blade.flags, Flags{ItemFlag::magic}) << blade.vnum;
  }
}

TEST(LongAffects, AreNumberedAsTheChosenDialectNumbersThem) {
  TestWorld world;
  for (const auto& [dialect, bits] :
       {std::pair(Dialect::circle, those_in_circle), {Dialect::tba, those_in_tba}}) {
    world.with("1.mob", long_mobs(1, bits))
        .with("1.obj", object(100, fmt::format("9 0 0 0 0 a 0 0 0 {} 0 0 0", bits)) + "$\n");
    const Lib& lib = world.load({.dialect = dialect});
    EXPECT_THAT(world.findings(), IsEmpty());
    EXPECT_EQ(lib.mobs.find(100)->affects, wary_and_blessed);
    EXPECT_EQ(lib.objects.find(100)->affects, wary_and_blessed);
  }
}

TEST(LongAffects, AForksAreJudgedByItsMobsAndTheGuessIsStated) {
  TestWorld world;
  world.with("1.obj", object(100, nine_fields) + "$\n");
  for (const auto& [mobs, whose] : {std::pair(long_mobs(1, those_in_circle), "with CircleMUD's"),
                                    {long_mobs(9, those_in_circle), "with CircleMUD's"},
                                    {long_mobs(9, those_in_tba), "with tbaMUD's"}}) {
    EXPECT_EQ(world.with("1.mob", mobs).load().mobs.find(100)->affects, wary_and_blessed);
    EXPECT_THAT(world.findings(),
                ElementsAre(AllOf(StartsWith("1.mob:6: warning"), HasSubstr(whose),
                                  HasSubstr("[affect-numbering]"))));
  }
}

TEST(LongAffects, TbaMudsAreInNoDoubt) {
  TestWorld world;
  world.with("1.obj", object(100, thirteen_fields) + "$\n").with("1.mob", long_mobs(1, 128));
  EXPECT_EQ(world.load().mobs.find(100)->affects, Flags{AffectFlag::waterwalk});
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST(LongAffects, ADialectThatTheyDoNotFitIsDoubtedAndTheSettingIsNot) {
  TestWorld world;
  world.with("1.mob", long_mobs(9, those_in_tba)).with("world.toml", "dialect = 'circle'\n").load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("fit tbaMUD's best")));
  world.with("1.mob", long_mobs(9, those_in_circle)).with("world.toml", "dialect = 'tba'\n").load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("fit CircleMUD's best")));

  world.with("world.toml", "dialect = 'tba'\n[files.'1.mob']\naffects = 'circle'\n");
  EXPECT_EQ(world.load().mobs.find(100)->affects, wary_and_blessed);
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST(ForkWorlds, HaveNoneOfTbaMudsMeanings) {
  TestWorld world;
  world.with("1.wld", "#100\nHall~ \nBare.~ \n1 0 0 0 0 0\nD0\n~\n~\n0 -1 0\nS\n" + room(0) + "$\n")
      .with("1.zon", "#1\nOne~\n199 10 2\nS\n$\n")
      .with("1.obj", object(100, "15 0 0 0 0 1 0 0 0") + "$\n")
      .with("1.mob", long_mobs(1, 0, 1 << 18));
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("unknown mob flag, bit 18")));
  EXPECT_EQ(lib.dialect, Dialect::circle);
  EXPECT_EQ(lib.rooms.find(100)->exits.at(0).to, 0);
  EXPECT_FALSE(lib.mobs.find(100)->flags.has(MobFlag::no_kill));
  EXPECT_FALSE(lib.objects.find(100)->endless);
}

TEST(ForkResets, AnExtraNumberIsReported) {
  TestWorld world;
  world.with("1.mob", mob(100) + "$\n").with("1.obj", object(100) + "$\n");
  for (const char* line :
       {"M 0 100 1 100 0", "G 1 100 9 95", "G 1 100 9 -1 95", "E 1 100 9 3 95",
        "O 0 100 9 100 95 \t* rare", "O 0 100 9 100 95 rare", "R 0 100 100 95"}) {
    world.resets(fmt::format("{}\n", line)).load();
    EXPECT_THAT(world.findings(),
                ElementsAre(AllOf(StartsWith("1.zon:4: warning"), HasSubstr("extra number"))))
        << line;
  }
  world
      .resets(
          "G 1 100 9 -1 \t(a pebble)\nR 0 100 100 -1\nG 1 100 9    2 pebbles\nG 1 100 9            "
          "2\n")
      .load();
  EXPECT_THAT(world.findings(), IsEmpty());
}

TEST(ForkZones, AreNotTakenForDarkovers) {
  TestWorld world;
  for (const char* zone : {"199 30 2 0\nS\n$\n", "199 30 2\nS\n#99999\n$~\n",
                           "100 199 30 2\nJ 0 1 50\nS\n$\n", "199 30 2\nC 0 3001 7 50\nS\n$\n"}) {
    world.with("1.zon", fmt::format("#1\nOne~\n{}", zone));
    Diagnostics diagnostics;
    load_lib(world.folder().path(), {}, diagnostics);
    for (const Diagnostic& one : diagnostics.sorted()) {
      EXPECT_THAT(one.message, testing::Not(HasSubstr("Darkover"))) << zone;
    }
  }
  world.with("1.zon", "#1\nOne~\n199 30 2\nC 0 3 7\nS\n$\n").load();
  EXPECT_THAT(world.findings(), testing::Contains(HasSubstr("--dialect darkover")));
}

}  // namespace
}  // namespace mudlark::test
