#include <fmt/core.h>

#include "realm/ticks/resets.hpp"
#include "tools/checking.hpp"

namespace mudlark::test {
namespace {

/// Mobs 100 and 101; a pebble, 100, a sword, 101, a helmet, 102, and a box, 103. A zone's first
/// command is on line 4.
class Commands : public testing::Test {
 protected:
  Commands() {
    world.with("1.wld", room(100, way(0, 101)) + room(101, way(2, 100)) + "$\n")
        .with("1.mob", mob(100) + mob(101) + "$\n")
        .with("1.obj", object(100) + object(101, "5 0 an") + object(102, "9 0 ae") +
                           object(103, "15 0 0", "10 0 -1 0") + "$\n");
  }

  std::vector<std::string> circle(std::string_view code, std::string_view commands) {
    return found(world.with("world.toml", "").resets(commands), code);
  }

  std::vector<std::string> darkover(std::string_view code, std::string_view commands) {
    world.with("world.toml", as_darkover)
        .with("1.zon", fmt::format("#1\nOne~\n199 5 2\n{}S\n$\n", commands));
    return found(world, code);
  }

  TestWorld world;
};

auto on_line(int line, const std::string& words = "") {
  return ElementsAre(AllOf(StartsWith(fmt::format("1.zon:{}:", line)), HasSubstr(words)));
}

TEST_F(Commands, ThatNeverRunAreReportedAtTheCause) {
  EXPECT_THAT(circle("never-runs", "M 1 100 1 100\nG 1 100 1\n"), on_line(4, "1 dependent line"));
  EXPECT_THAT(circle("never-runs", "M 0 100 0 100\nG 1 100 0\nG 1 101 1\nM 0 101 1 100\n"),
              on_line(4, "max is 0; it takes 2 dependent lines"));
  EXPECT_THAT(circle("never-runs", "O 0 100 1 100\nG 1 101 1\n"), on_line(5, "needs a mob"));
  EXPECT_THAT(circle("never-runs", "P 0 100 1 103\n"), on_line(4, "container"));
  EXPECT_THAT(darkover("never-runs", "F 0 100 1 0\n"), on_line(4, "needs a mob"));
  EXPECT_THAT(darkover("never-runs", "R 0 0\nM 1 100 1 100\n"), on_line(4, "chance is 0"));
  EXPECT_THAT(darkover("never-runs", "C 0 16 0\nM 1 100 1 100\n"), on_line(4, "months"));
}

TEST_F(Commands, ThatCanRunAreNotReported) {
  EXPECT_THAT(circle("never-runs", "O 0 103 1 100\nP 1 100 1 103\nM 1 100 1 100\nG 1 101 1\n"),
              IsEmpty());
  EXPECT_THAT(darkover("never-runs", "C 0 14 2\nR 1 1\nN 1 100 1 100\nT 1 101 1 0\n"), IsEmpty());
}

TEST_F(Commands, InABlockAChanceOfNothingCostsOneLine) {
  EXPECT_THAT(
      darkover("never-runs",
               "M 0 100 1 100\nJ 0 -1\nR 1 0\nE 1 101 1 14\nE 1 102 1 5\nJ 0 -1\nG 1 100 1\n"),
      on_line(6, "it takes 1 dependent line with it"));
}

TEST_F(Commands, AnUnreadableLineIsReportedOnlyAsThat) {
  EXPECT_THAT(circle("never-runs", "M 0 100\nG 1 100 1\n"), IsEmpty());
  EXPECT_THAT(darkover("never-runs", "R 0 200\nM 1 100 1 100\n"), IsEmpty());
  EXPECT_THAT(found(world, "bad-command"), on_line(4));
}

TEST_F(Commands, AnUnclosedBlock) {
  EXPECT_THAT(darkover("bad-block", "M 0 100 1 100\nJ 0 -1\nE 1 101 1 14\n"),
              on_line(5, "never closed"));
}

TEST_F(Commands, ATestThatNoLineDependsOn) {
  world.with("world.toml", as_darkover)
      .resets(
          "R 0 50\nM 0 100 1 100\nC 0 2 7\nM 1 101 1 100\n"
          "J 0 -1\nR 1 45\nE 1 101 1 14\nR 1 45\nJ 0 -1\nG 1 100 1\nC 0 2 7\n");
  EXPECT_THAT(found(world, "idle-test"),
              ElementsAre(StartsWith("1.zon:4: this chance"), StartsWith("1.zon:11: this chance"),
                          StartsWith("1.zon:14: this test of the month")));
}

TEST_F(Commands, GuardsAndFollowersThatWander) {
  const auto wanderer = [](int vnum) {
    std::string record = mob(vnum);
    return record.replace(record.find("b 0 0 S"), 1, "0");
  };
  world.with("world.toml", as_darkover)
      .with("1.mob", wanderer(100) + wanderer(101) + mob(102) + wanderer(103) + "$\n")
      .resets(
          "N 0 100 1 100\nN 0 100 1 101\nN 0 102 1 100\nM 0 103 1 100\nF 1 101 1 0\nT 1 102 9 0\n");
  EXPECT_THAT(found(world, "not-sentinel"),
              ElementsAre(AllOf(StartsWith("1.zon:4: mob 100"), HasSubstr("another loads")),
                          AllOf(StartsWith("1.zon:8: mob 101"), HasSubstr("its leader"))));
}

TEST_F(Commands, WithIfFlagZero) {
  EXPECT_THAT(circle("if-flag-zero", "M 0 100 1 100\nG 0 100 1\n"), on_line(5, "mob 100"));
  EXPECT_THAT(circle("if-flag-zero", "M 0 100 1 100\nE 0 101 1 16\n"), on_line(5));
  EXPECT_THAT(darkover("if-flag-zero", "M 0 100 1 100\nF 1 101 1 0\nA 0 0 1 1\n"),
              on_line(6, "mob 101"));
  EXPECT_THAT(circle("if-flag-zero", "M 0 100 1 100\nG 1 100 1\nO 0 103 1 100\n"), IsEmpty());
}

TEST_F(Commands, StarvedAreReportedOncePerZoneAndVnum) {
  EXPECT_THAT(
      circle("starved", "M 0 100 2 100\nM 0 100 2 101\nM 0 100 2 100\nG 1 100 1\nM 0 100 2 100\n"),
      on_line(6, "has 2 of mob 100 (a newt) by then; the same goes for 1 more line"));
  EXPECT_THAT(circle("starved", "M 0 100 9 100\nG 1 100 1\nM 0 100 9 100\nG 1 100 1\n"),
              on_line(7));
  EXPECT_THAT(darkover("starved", "N 0 100 1 100\nN 0 100 1 101\nN 0 100 1 100\n"),
              on_line(6, "room has 1"));
  EXPECT_THAT(darkover("starved", "O 0 100 9 100\nO 0 100 9 100\n"), on_line(5, "room has 1"));
}

TEST_F(Commands, StarvedByAnEarlierZone) {
  world.with("2.zon", "#2\nTwo~\n200 299 9 2\nO 0 100 1 101\nS\n$\n");
  EXPECT_THAT(circle("starved", "O 0 100 5 100\n"), ElementsAre(StartsWith("2.zon:4:")));
}

TEST_F(Commands, NotStarvedIfLuckOrAPurgeLeavesRoom) {
  EXPECT_THAT(circle("starved", "M 0 100 2 100\nM 0 100 2 100\nO 0 100 1 100\n"), IsEmpty());
  EXPECT_THAT(circle("starved", "O 0 100 1 100\nR 0 100 100\nO 0 100 1 101\n"), IsEmpty());
  EXPECT_THAT(darkover("starved", "R 0 50\nM 1 100 1 100\nM 0 100 1 101\n"), IsEmpty());
  EXPECT_THAT(darkover("starved", "C 0 0 4\nM 1 100 1 100\nC 0 5 8\nM 1 100 1 101\n"), IsEmpty());
  EXPECT_THAT(darkover("starved", "M 0 100 1 100\nX 0 10 100\nM 0 100 1 101\n"), IsEmpty());
}

TEST_F(Commands, ItemsInTheWrongSlot) {
  EXPECT_THAT(circle("wrong-slot", "M 0 100 2 100\nE 1 101 9 6\nM 0 100 2 100\nE 1 101 9 6\n"),
              on_line(5, "head slot, but it goes in the wield slot; the same goes for 1 more"));
  EXPECT_THAT(circle("wrong-slot", "M 0 100 1 100\nE 1 100 1 0\n"), on_line(5, "cannot be worn"));
  EXPECT_THAT(circle("wrong-slot", "M 0 100 1 100\nE 1 101 1 16\nE 1 102 1 6\n"), IsEmpty());
  EXPECT_THAT(circle("held-not-worn", "M 0 100 1 100\nE 1 102 1 17\n"), on_line(5));
  EXPECT_THAT(circle("held-not-worn", "M 0 100 1 100\nE 1 100 1 17\n"), IsEmpty());
}

TEST_F(Commands, CirclesSlotNumbersInADarkoverZone) {
  EXPECT_THAT(darkover("darkover-slot", "M 0 100 1 100\nE 1 101 2 14\nE 1 101 2 15\n"), IsEmpty());
  EXPECT_THAT(darkover("darkover-slot", "M 0 100 1 100\nE 1 101 1 16\n"),
              on_line(5, "right wrist"));
  world.with("world.toml", std::string(as_darkover) + "slots = 'circle'\n");
  EXPECT_THAT(found(world, "darkover-slot"), IsEmpty());
}

TEST_F(Commands, ASlotFilledTwice) {
  EXPECT_THAT(circle("slot-taken", "M 0 100 1 100\nE 1 101 9 16\nG 1 100 1\nE 1 101 9 16\n"),
              on_line(7, "line 5"));
  EXPECT_THAT(circle("slot-taken", "M 0 100 1 100\nE 1 101 9 16\nM 1 101 1 100\nE 1 101 9 16\n"),
              IsEmpty());
  EXPECT_THAT(
      darkover("slot-taken", "M 0 100 1 100\nJ 0 -1\nR 1 5\nE 1 101 1 14\nE 1 101 9 14\nJ 0 -1\n"),
      IsEmpty());
}

std::string random_commands(Dice& dice) {
  std::string text;
  for (int line = 0; line < 14; ++line) {
    const int flag = dice.between(0, 1);
    const int thing = dice.between(100, 101);
    const int max = dice.between(0, 9) / 4 + dice.between(0, 1);
    const int where = dice.between(100, 101);
    const auto loading = [&](char letter, int last) {
      return fmt::format("{} {} {} {} {}\n", letter, flag, thing, max, last);
    };
    text += dice.pick(
        std::vector{loading('M', where), loading('M', where), loading('N', where), loading('F', 0),
                    loading('T', 1), loading('O', where), loading('U', where), loading('G', 0),
                    loading('E', 14), loading('P', where),
                    fmt::format("R {} {}\n", flag, 50 * dice.between(0, 2)),
                    fmt::format("C {} 0 8\n", flag), fmt::format("X {} 50 {}\n", flag, where),
                    "J 0 -1\nR 1 50\n" + loading('E', 14) + loading('E', 14) + "J 0 -1\n"});
  }
  return text;
}

/// The lines that did their work in a first reset.
void add_successes(const circle::Lib& lib, Dice& dice, std::set<std::string>& lines) {
  Timers timers({});
  UndoLog undo;
  realm::World live(lib, lib.prose, dice, timers, undo);
  live.set_calendar({.epoch = timers.now() - realm::game_month * dice.between(0, 16)});
  for (realm::Zone& zone : live.zones) {
    const std::string_view file = zone.record->location.file;
    reset_zone(live, zone, [&](const realm::ResetStep& step) {
      if (step.outcome != realm::Outcome::done) return;
      lines.insert(fmt::format("{}:{}", file.substr(file.rfind('/') + 1), step.command.line));
    });
  }
}

std::string place_of(const std::string& finding) { return finding.substr(0, finding.find(": ")); }

TEST_F(Commands, NoAccusedLineEverWorksInTheGame) {
  Dice dice(1);
  int accused = 0;
  for (int zone = 0; zone < 100; ++zone) {
    const std::string commands = random_commands(dice);
    world.with("world.toml", std::string(as_darkover) + "preset = 'none'\n")
        .with("1.zon", fmt::format("#1\nOne~\n199 5 2\n{}S\n$\n", commands));
    const circle::Lib& lib = world.load();
    std::set<std::string> successes;
    for (int run = 0; run < 30; ++run) add_successes(lib, dice, successes);
    for (const char* code : {"starved", "never-runs", "slot-taken"}) {
      for (const std::string& finding : found(world.folder().path(), code)) {
        ++accused;
        EXPECT_FALSE(successes.contains(place_of(finding))) << finding << "\n" << commands;
      }
    }
  }
  EXPECT_GT(accused, 100);
}

TEST(StockCommands, NoStarvedLineWorksInTheGame) {
  NEEDS_CORPUS();
  for (const char* name : {"circle31/lib", "tbamud/lib"}) {
    Diagnostics diagnostics;
    Dice dice(1);
    std::set<std::string> successes;
    add_successes(*circle::load_lib(corpus(name), {}, diagnostics), dice, successes);
    const auto starved = found(corpus(name), "starved");
    EXPECT_THAT(starved, Not(IsEmpty()));
    for (const auto& finding : starved)
      EXPECT_FALSE(successes.contains(place_of(finding))) << finding;
  }
}

TEST_F(Commands, ProductsThatAreNeverStocked) {
  world.with("1.shp", shop(100, "100\n101\n"));
  EXPECT_THAT(circle("unstocked", "M 0 100 1 100\nG 1 100 9\nG 1 101 9\n"), IsEmpty());
  EXPECT_THAT(circle("unstocked", "M 0 100 1 100\nG 1 100 9\nM 0 101 1 100\nG 1 101 9\n"),
              ElementsAre(StartsWith("1.shp:4: shop 1 lists object 101")));
  EXPECT_THAT(circle("unstocked", ""), ElementsAre(HasSubstr("no command loads its keeper")));
  world.with("1.mob", mob(100) + "T 900\n$\n")
      .with("9.trg", trigger(900, 0, "mload o 101") + "$\n");
  EXPECT_THAT(circle("unstocked", "M 0 100 1 100\nG 1 100 9\n"), IsEmpty());
}

TEST_F(Commands, AShopWithNoRoom) {
  EXPECT_THAT(found(world.with("1.shp", shop(100, "")), "roomless-shop"), IsEmpty());
  std::string roomless = shop(100, "");
  roomless.erase(roomless.rfind("100\n"), 4);
  EXPECT_THAT(found(world.with("1.shp", roomless), "roomless-shop"),
              ElementsAre(HasSubstr("it lists no room")));
}

TEST_F(Commands, AProductThatCostsNothing) {
  world
      .with("1.obj", object(100) + "#101\nleaf~\na leaf~\nA leaf.~\n~\n12 0 a\n0 0 0 0\n1 0 0\n$\n")
      .with("1.shp", shop(100, "100\n101\n"));
  EXPECT_THAT(found(world, "free-product"),
              ElementsAre(StartsWith("1.shp:4: shop 1 lists object 101 (a leaf), which costs 0")));
}

TEST_F(Commands, AShopThatPaysMoreThanItCharges) {
  EXPECT_THAT(found(world.with("1.shp", shop(100, "", "0.8\n1.2\n")), "generous-shop"),
              ElementsAre(StartsWith("1.shp:2: shop 1 offers 1.2 times")));
  EXPECT_THAT(found(world.with("1.shp", shop(100, "", "1.0\n1.0\n")), "generous-shop"), IsEmpty());
}

TEST_F(Commands, SpecialMobsWithNothingToDo) {
  const auto special = [](int vnum) {
    std::string record = mob(vnum);
    return record.replace(record.find("\nb 0"), 2, "\nab");
  };
  world
      .with("1.mob", special(100) + special(101) + special(102) + "T 900\n" + special(103) +
                         special(104) + mob(105) + "$\n")
      .with("9.trg", trigger(900, 0, "say Hello.") + "$\n")
      .with("1.shp", shop(101, ""))
      .with("world.toml", "[[behaviour]]\nkind = 'janitor'\nmobs = [103]\n")
      .resets("M 0 104 1 100\nT 1 0 900 100\n");
  EXPECT_THAT(found(world, "no-behaviour"), ElementsAre(StartsWith("1.mob:1: mob 100")));
}

}  // namespace
}  // namespace mudlark::test
