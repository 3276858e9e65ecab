#include <regex>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "formats/circle/writing/world.hpp"
#include "support/worlds.hpp"

// What the two servers need of their files, and what becomes of the rest.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Written {
  Written(TestWorld& world, Dialect target, const ReadOptions& read_options = {}) {
    Diagnostics diagnostics;
    files = write_world(world.load(read_options), target, diagnostics);
    for (const Diagnostic& one : diagnostics.sorted()) findings += one.message + '\n';
  }

  const std::string& operator[](const std::string& name) const {
    return files.at(fmt::format("world/{}/{}", name.substr(name.size() - 3), name));
  }

  Files files;
  std::string findings;
};

/// Zone 1's commands, without their remarks.
std::string commands_of(const Written& written) {
  const std::string text = std::regex_replace(written["1.zon"], std::regex(" \t.*"), "");
  std::string_view rest = text;
  for (int header = 0; header < 3; ++header) take_line(rest);
  return std::string(rest.substr(0, rest.rfind("S\n")));
}

Written from_darkover(std::string_view commands) {
  TestWorld world;
  world.with("1.zon", fmt::format("#1\nOne~\n199 4 2 0\n{}S\n$\n", commands));
  return {world, Dialect::circle, {.dialect = Dialect::darkover}};
}

TEST(Writing, EachServerGetsItsOwnForms) {
  TestWorld world;
  world.resets("M 0 100 1 100\nG 1 100 5\n")
      .with("1.mob",
            "#100\nnewt~\na newt~\nA newt.\n~\n~\nb ah 0 S\n1 20 9 1d1+5 1d2-3\n0 30\n8 8 0\n$\n")
      .with("1.obj", object(100, "2 g ao", "12 201 -1 -1") + "$\n");
  const Written circle(world, Dialect::circle);
  EXPECT_EQ(circle["1.zon"],
            "#1\nOne~\n100 199 10 2\nM 0 100 1 100 \t(a newt)\nG 1 100 5 \t(a pebble)\nS\n$\n");
  EXPECT_THAT(circle["1.mob"], HasSubstr("A newt.\n~\n~\nbd ah 0 S\n1 20 9 1d1+5 1d2+-3\n"));
  EXPECT_THAT(circle["1.obj"], HasSubstr("\n2 g ao\n12 201 -1 -1\n1 1 0\n$\n"));
  EXPECT_EQ(circle.files.at("world/wld/index"), "1.wld\n$\n");
  EXPECT_FALSE(circle.files.contains("world/trg/index"));

  const Written tba(world, Dialect::tba);
  EXPECT_THAT(tba["1.zon"], HasSubstr("#1\n~\nOne~\n100 199 10 2 0 0 0 0 -1 -1\n"));
  EXPECT_THAT(tba["1.zon"], HasSubstr("\nG 1 100 5 -1 "));
  EXPECT_THAT(tba["1.wld"], HasSubstr("~\n1 0 0 0 0 0\nS\n$\n"));
  EXPECT_THAT(tba["1.mob"], HasSubstr("\nbd 0 0 0 bi 0 0 0 0 S\n"));
  EXPECT_THAT(tba["1.obj"], HasSubstr("\n2 g 0 0 0 ao 0 0 0 0 0 0 0\n12 52 -1 -1\n1 1 0 0 0\n"));
  EXPECT_EQ(tba["1.trg"], "#99999\n$\n");
  EXPECT_EQ(circle.findings + tba.findings, "");
}

TEST(Writing, VnumsRiseThroughTheIndexAndEveryRoomIsInAZone) {
  TestWorld world;
  world.with("0.zon", "#2\nTwo~\n200 249 10 2\nS\n$\n")
      .with("0.wld", room(260) + room(200) + room(150) + "$\n");
  const Written written(world, Dialect::circle);
  EXPECT_EQ(written.files.at("world/zon/index"), "1.zon\n2.zon\n$\n");
  EXPECT_THAT(written["1.wld"], testing::MatchesRegex("#100\n.*#150\n[^#]*"));
  EXPECT_THAT(written["2.wld"], testing::MatchesRegex("#200\n.*#260\n[^#]*"));
  EXPECT_THAT(written["2.zon"], HasSubstr("\n200 260 10 2\n"));
  EXPECT_EQ(written.findings,
            "zone 2: its range becomes 200 to 260\nzone 2: it now resets after zone 1\n");
}

TEST(Writing, WhatCircleLacksIsReported) {
  TestWorld world;
  world.resets("M 0 40000 1 100\nG 1 100 1\nE 0 100 1 3\nT 0 2 7 100\nO 1 100 1 100\n")
      .with("1.wld",
            "#100\nHall~\nA wave: ~ so.\n~\n1 aq 0 0 0 0\nD0\n~\n~\n3 -1 40000\nD7\n~\n~\n0 -1 "
            "100\nS\nT 7\n$\n")
      .with("1.mob", mob(40000) + "$\n")
      .with("1.obj", object(100, "10 r 0 0 0 a 0 0 0 0 0 0 0", "5 52 53 -1") + "A\n13 300\n$\n")
      .with("1.trg", "#7\nBell~\n2 g 100\n~\nsay hello\n~\n$\n")
      .with("1.qst", "#1\nA~\nB~\n~\n~\n~\n0 -1 0 100 -1 -1 -1\n0 0 1 9 -1 -1 1\n0 0 -1\nS\n$\n");
  const Written written(world, Dialect::circle);
  EXPECT_EQ(written["1.wld"], "#100\nHall~\nA wave: - so.\n~\n1 a 0\nD0\n~\n~\n1 -1 -1\nS\n$\n");
  EXPECT_THAT(written["1.obj"], HasSubstr("\n10 0 a\n5 201 -1 -1\n1 1 0\nA\n13 127\n"));
  EXPECT_EQ(commands_of(written), "O 0 100 1 100\n");
  for (const char* finding :
       {"no triggers\n", "no quests", "triggers to attach to rooms", "diagonal exits",
        "hidden doors", "flag `world-map`", "flag `quest_item`", "spell 53", "room 100: a ~",
        "health of 300", "over 32767, so those mobs are left out", "rooms lose their mentions",
        "names a vnum over", "for scripts"}) {
    EXPECT_THAT(written.findings, HasSubstr(finding));
  }
  const Written tba(world, Dialect::tba);
  EXPECT_EQ(tba.findings,
            "object 100: its health of 300 becomes 127, the most that fits\n"
            "room 100: tbaMUD will not boot with diagonal exits until its etc/config has "
            "`diagonal_dirs = 1`\n");
  EXPECT_FALSE(tba.files.contains("etc/config"));
}

TEST(Writing, AnAtSignIsReportedWhereItWouldChangeItsMeaning) {
  TestWorld world;
  world.with("1.wld", "#100\n@RHall~\n~\n1 0 0\nS\n$\n");
  const ReadOptions as_tba{.dialect = Dialect::tba};
  EXPECT_THAT(Written(world, Dialect::tba).findings, HasSubstr("takes its @ for a colour"));
  EXPECT_THAT(Written(world, Dialect::circle, as_tba).findings, HasSubstr("no colour codes"));
  EXPECT_EQ(Written(world, Dialect::tba, as_tba).findings, "");
}

TEST(Writing, TextIsCutOnlyPastTheServersLimit) {
  const auto with_text = [](std::size_t lines, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < lines; ++i) text += "éééé\n";  // Ten bytes, with CR LF.
    TestWorld world;
    world.with("1.wld", fmt::format("#100\nHall~\n{}{}~\n1 0 0\nS\n$\n", text, last));
    return Written(world, Dialect::circle);
  };
  EXPECT_EQ(with_text(819, "x").findings, "");
  const Written cut = with_text(819, "xx");
  EXPECT_THAT(cut.findings, HasSubstr("allows 8191 bytes"));
  EXPECT_THAT(cut["1.wld"], Not(HasSubstr("x")));
}

TEST(Writing, CapacitiesKeepTheirMeaning) {
  TestWorld world;
  world.with("1.obj", object(100, "15 0 a", "0 0 -1 0") + object(101, "17 0 a", "5 -1 0 0") + "$\n")
      .with("2.obj", object(102, "15 0 0 0 0 a 0 0 0 0 0 0 0", "0 0 -1 0") +
                         object(103, "23 0 0 0 0 0 0 0 0 0 0 0 0", "-1 -1 0 0") + "$\n");
  const auto values = [&](Dialect target) {
    const Written written(world, target);
    EXPECT_EQ(std::ranges::count(written.findings, '\n'), 2);
    TestWorld again;
    std::vector<std::pair<int, bool>> all;
    for (const ObjectRecord& one : again.with("1.obj", written["1.obj"]).load().objects) {
      all.emplace_back(one.values[0], one.endless);
    }
    return all;
  };
  using P = std::pair<int, bool>;
  EXPECT_THAT(values(Dialect::tba), ElementsAre(P(1, false), P(5, false), P(0, true), P(-1, true)));
  EXPECT_THAT(values(Dialect::circle),
              ElementsAre(P(0, false), P(5, false), P(30000, false), P(30000, false)));
}

TEST(Translation, ExactEquivalentsPassInSilence) {
  const Written written = from_darkover(
      "C 0 0 16\nM 1 100 1 100\nR 1 100\nE 1 101 9 14\nG 1 102 9\nO 0 103 1 100\nP 1 104 1 103\nD "
      "0 100 1 2\n");
  EXPECT_EQ(commands_of(written),
            "M 0 100 1 100\nE 1 101 9 16\nG 1 102 9\nO 0 103 1 100\nP 1 104 1 103\nD 0 100 1 2\n");
  EXPECT_EQ(written.findings, "");
}

TEST(Translation, NoCommandIsLeftHangingOnTheWrongLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      // What hangs on a chance goes with it.
      {"M 0 1 1 100\nR 1 45\nE 1 2 9 0\nG 1 3 9\nM 0 4 1 100\n", "M 0 1 1 100\nM 0 4 1 100\n"},
      // A lost mob's things do not go to the mob before it, whatever their if-flag.
      {"M 0 1 1 100\nC 0 5 8\nM 1 2 1 100\nG 0 3 9\nF 0 4 1 0\n", "M 0 1 1 100\n"},
      // What always succeeds hands on its own condition, or its lack of one.
      {"M 0 1 1 100\nA 1 0 1 5\nG 1 2 9\n", "M 0 1 1 100\nG 1 2 9\n"},
      {"M 0 1 1 100\nY 0 100 0 100\nM 1 2 1 100\nG 1 3 9\n", "M 0 1 1 100\nM 0 2 1 100\nG 1 3 9\n"},
      // In a block, a chance holds back one line only.
      {"M 0 1 1 100\nJ 0 -1\nR 1 45\nE 1 2 9 1\nE 1 3 9 2\nJ 0 -1\nG 1 4 9\n",
       "M 0 1 1 100\nE 1 3 9 2\nG 1 4 9\n"},
      {"M 0 1 1 100\nJ 0 -1\nR 1 45\nJ 0 -1\nG 1 4 9\n", "M 0 1 1 100\nG 1 4 9\n"},
      {"M 0 1 1 100\nJ 0 -1\nE 0 2 9 1\nE 1 3 9 2\nJ 0 -1\nG 1 4 9\n", "M 0 1 1 100\nE 0 2 9 1\n"},
      {"M 0 1 1 100\nR 1 5\nJ 0 -1\nE 1 2 9 1\nJ 0 -1\nG 1 4 9\n", "M 0 1 1 100\n"},
  };
  for (const auto& [darkover, circle] : cases) {
    const Written written = from_darkover(darkover);
    EXPECT_EQ(commands_of(written), circle) << darkover;
    EXPECT_NE(written.findings, "") << darkover;
  }
}

TEST(Translation, NearEquivalentsAreEachReported) {
  const Written written =
      from_darkover("N 0 1 2 100\nN 0 1 3 101\nF 1 2 4 1\nE 1 3 9 9\nO 0 4 5 100\nD 0 100 1 5\n");
  EXPECT_EQ(
      commands_of(written),
      "M 0 1 5 100\nM 0 1 5 101\nM 1 2 4 101\nG 1 3 9\nR 0 100 4\nO 0 4 5 100\nD 0 100 1 2\n");
  EXPECT_EQ(std::ranges::count(written.findings, '\n'), 6);
}

}  // namespace
}  // namespace mudlark::test
