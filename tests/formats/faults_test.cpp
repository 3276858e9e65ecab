#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "base/failure.hpp"
#include "formats/circle/reading/scanner.hpp"
#include "formats/settings/failure.hpp"
#include "formats/text_file.hpp"
#include "support/worlds.hpp"

// What builders get wrong, and what forks add. Each is reported, and the rest of the world loads.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Faults, StockZonesRemoved) {
  TestWorld world;
  world.with("1.wld", room(150) + room(120, "D0\n~\n~\n0 -1 3001\n") + "$\n")
      .resets("M 0 3060 1 120\n");
  EXPECT_EQ(world.load().landmark(Landmark::start)->vnum, 120);
  EXPECT_THAT(
      world.findings(),
      ElementsAre("1.wld:15: warning: room 120 has an exit to room 3001, which does not exist "
                  "[dangling-vnum]",
                  "1.zon:4: warning: zone 1 loads mob 3060, which does not exist [dangling-vnum]"));
}

TEST(Faults, RoomAboveItsZonesTop) {
  TestWorld world;
  world.with("1.wld", room(100) + room(205) + "$\n");
  EXPECT_TRUE(world.load().rooms.find(205));
  EXPECT_THAT(world.findings(), ElementsAre(AllOf(StartsWith("1.wld:7: warning: room 205"),
                                                  HasSubstr("zone 1 (100 to 199)"))));
}

TEST(Faults, DoorCommandOnAMissingExit) {
  TestWorld world;
  world.resets("D 0 100 3 1\n").load();
  EXPECT_THAT(world.findings(),
              ElementsAre(AllOf(StartsWith("1.zon:4: warning:"), HasSubstr("west of room 100"))));
}

TEST(Faults, TwoZonesWithOneNumber) {
  TestWorld world;
  world.with("2.zon", "#1\nTwin~\n150 299 10 2\nS\n$\n")
      .with("2.wld", room(160) + room(200) + "$\n");
  const Lib& lib = world.load();
  EXPECT_EQ(lib.rooms.find(160)->zone, 0);
  EXPECT_EQ(lib.rooms.find(200)->zone, 1);
  EXPECT_THAT(world.findings(),
              ElementsAre(AllOf(StartsWith("2.zon:1: warning: zone 1"), HasSubstr("1.zon:1")),
                          HasSubstr("overlaps")));
}

TEST(Faults, FileCutOffMidRecord) {
  TestWorld world;
  world.with("1.wld", room(100) + "#101\nAttic~\nThe roof slo").with("2.wld", room(102) + "$\n");
  const Lib& lib = world.load();
  EXPECT_TRUE(lib.rooms.find(100) && lib.rooms.find(102));
  EXPECT_THAT(world.findings(),
              ElementsAre(AllOf(StartsWith("1.wld:9: error: room 101"), HasSubstr("[cut-off]"))));
}

TEST(Faults, AMissingTildeCostsOneRecord) {
  TestWorld world;
  world.with("1.wld", "#100\nHall~\nNo tilde follows.\n1 0 0\nS\n" + room(101) + room(102) + "$\n");
  const Lib& lib = world.load();
  EXPECT_TRUE(lib.rooms.find(101) && lib.rooms.find(102));
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("error: room 100 is dropped")));
}

TEST(Faults, TheLineThatLacksItsTildeIsNamed) {
  TestWorld world;
  world
      .with("1.wld",
            "#100\nHall\nIt is bare.\n~\n1 0 0\nD0\n~\ndoor~\n1 -1 101\nS\n" + room(101) + "$\n")
      .load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("; should line 2 end in ~?")));

  // In tbaMUD's form, a tilde ends a string only if it ends its line.
  world
      .with("1.wld",
            "#101\nYard~\n~\n1 0 0 0 0 0\nS\n"
            "#100\nHall~\nIt is\nbare.~ (for now)\n1 0 0 0 0 0\nS\n#102\nShed~\n~\n1 0 0 0 0 "
            "0\nS\n$\n")
      .load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("; should line 9 end in ~?")));
}

TEST(Faults, AnEmptyFileIsReported) {
  TestWorld world;
  world.with("1.wld", room(100) + "$\n").with("1.mob", "").with("1.obj", "$\n").load();
  EXPECT_THAT(world.findings(), ElementsAre(StartsWith("1.mob: warning: the file is empty")));
}

TEST(Faults, ASectionThatIsSpeltOutIsQuotedWhole) {
  TestWorld world;
  world.with("1.wld", room(100, "Dnorth\n~\n~\n0 -1 100\n") + "$\n").load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("section `Dnorth`")));
}

TEST(Faults, NoBreakSpacesAreSpaces) {
  TestWorld world;
  world.with("1.wld", room(100) + "$\n")
      .with("1.obj",
            "#100\nreed\u00A0pipe~\na pipe~\nA pipe.~\n~\n12\u00A0b\u00A0a\n0 0 0 0\n1 2 3\n$\n")
      .resets("O\u00A00\u00A0100\u00A01\u00A0100\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.objects.find(100)->keywords, "reed pipe");
  EXPECT_EQ(lib.zones.at(0).commands.at(0).action, reset::Action(reset::LoadObject{100, 1, 100}));
}

TEST(WorldFolders, AGamesOwnFolderLeadsToItsLib) {
  const TempFolder game;
  game.write("lib/world/wld/1.wld", room(100) + "$\n");
  game.write("lib/text/motd", "Hello.\n");
  Diagnostics diagnostics;
  const auto lib = load_lib(game.path(), {}, diagnostics);
  EXPECT_TRUE(lib->rooms.contains(100));
  EXPECT_EQ(lib->prose.texts.at("motd"), "Hello.\n");
}

TEST(WorldFolders, AFileAloneIsReadInItsWorldsDialect) {
  TestWorld world;
  world.with("1.wld", room(100) + "$\n")
      .with("world.toml", "dialect = 'darkover'\n")
      .resets("R 0 25\n");
  const std::string file(world.load().zones.at(0).location.file);
  Diagnostics diagnostics;
  const auto alone = load_lib(file, {}, diagnostics);
  EXPECT_EQ(alone->rooms.size(), 0);
  EXPECT_EQ(alone->zones.at(0).commands.at(0).action, reset::Action(reset::Chance{25}));
}

TEST(Faults, LinesMayEndInACarriageReturnAlone) {
  std::string text = room(100) + room(101) + "$\n";
  std::ranges::replace(text, '\n', '\r');
  TestWorld world;
  EXPECT_EQ(world.with("1.wld", text).load().rooms.size(), 2);
}

TEST(Faults, ANumberInASentenceDoesNotDecideTheDialect) {
  TestWorld world;
  world.with("1.wld", "#100\nHall~\nThere are 3 doors\n~\n1 0 0 0 0 0\nS\n$\n");
  EXPECT_EQ(world.load().dialect, Dialect::tba);
}

TEST(Faults, HowAFileWasSavedMakesNoDifference) {
  const std::string clean = "#100\nHall~\nTwo\nlines.\n~\n1 0 0 0 0 1\nD0\n~\n~\n0 -1 100\nS\n$\n";
  const auto with_line_ends = [&](std::string_view end) {
    std::string text;
    for (const char c : clean) text += c == '\n' ? end : std::string_view(&c, 1);
    return text;
  };
  for (const std::string& text : {with_line_ends("\r\n"), with_line_ends("  \n"), "\uFEFF" + clean,
                                  "\n\n" + clean + "stale\n", clean.substr(0, clean.size() - 1),
                                  std::string(clean).insert(6, 1, '\0')}) {
    TestWorld world;
    const RoomRecord* hall = world.with("1.wld", text).load().rooms.find(100);
    EXPECT_THAT(world.findings(), IsEmpty()) << text;
    ASSERT_TRUE(hall);
    EXPECT_EQ(hall->name, "Hall");
    EXPECT_EQ(hall->description.view().find('\r'), std::string::npos);
    EXPECT_EQ(hall->exits.size(), 1);
  }
}

TEST(Faults, AnotherEncodingIsReplacedAndNamesTheOption) {
  TestWorld world;
  world.with("1.wld", "#100\nCaf\xe9~\n~\n1 0 0\nS\n$\n");
  EXPECT_EQ(world.load().rooms.find(100)->name, "Caf\uFFFD");
  EXPECT_THAT(world.findings(),
              ElementsAre(AllOf(StartsWith("1.wld:2: warning"), HasSubstr("--encoding"))));
  EXPECT_EQ(world.load({.encoding = "latin1"}).rooms.find(100)->name, "Café");
  EXPECT_EQ(world.with("world.toml", "[files.'wld/1.wld']\nencoding = 'cp437'\n")
                .load()
                .rooms.find(100)
                ->name,
            "CafΘ");
}

TEST(Faults, IndexesThatLie) {
  TestWorld world;
  world.with("stale.wld", room(101) + "$\n")
      .folder()
      .write("world/wld/index", "1.WLD gone.wld\r\n1.wld\n$\nstale.wld\n");
  EXPECT_EQ(world.load().rooms.size(), 1);
  EXPECT_THAT(world.findings(),
              ElementsAre(HasSubstr("[missing-file]"), HasSubstr("[indexed-twice]")));
}

TEST(Faults, RepeatsKeepTheFirstRecordAndTheLastExit) {
  TestWorld world;
  world.with("1.wld", room(100, "D0\n~\n~\n0 -1 -1\nD0\n~\n~\n0 -1 100\n") + room(100) + "$\n");
  EXPECT_EQ(world.load().rooms.find(100)->exits.at(0).to, 100);
  EXPECT_THAT(world.findings(),
              ElementsAre(HasSubstr("[duplicate-exit]"), HasSubstr("[duplicate-vnum]")));
}

TEST(Forks, AreReportedOncePerKindAndStillLoad) {
  TestWorld world;
  const std::string odd = "~\n~\n1 z 12 5\nD11\n~\n~\n0 -1 100\nD1\n~\n~\n7 -1 100 4\nQ\n3 4\nS\n";
  world.with("1.wld", "#100\nA" + odd + "#101\nB" + odd + "$\n")
      .with("1.mob",
            "#100\nimp~\nimp~\n~\n~\nb 0 0 E\n40 1 1 1d1+40000 1d1+1 9\n0 0\n8 8 0\nRace: 3\nE\n"
            ">greet_prog 100~\n$n waves.\n~\n|\n" +
                mob(101) + "$\n")
      .with("1.obj", object(100, "30 0 a") + "C\n5\nA\n40 1\n" + object(101, "5 0 a", "0 1 1 22") +
                         object(102, "10 0 a", "1 77 0 0") + object(103, "17 0 a", "1 1 30 0") +
                         "$\n");
  const Lib& lib = world.load();
  EXPECT_EQ(lib.rooms.size() + lib.mobs.size() + lib.objects.size(), 8);
  EXPECT_EQ(lib.mobs.find(100)->health.bonus, 40'000);
  EXPECT_FALSE(lib.rooms.find(100)->exits.at(0).door);
  const auto twice = [](const char* what) {
    return AllOf(HasSubstr(what), HasSubstr("(2 times in all)"));
  };
  std::vector<testing::Matcher<std::string>> expected;
  for (const char* what : {"room flag, bit 25", "sector 12", "room's flags line", "direction 11",
                           "door type 7", "exit's line", "section `Q`"}) {
    expected.emplace_back(twice(what));
  }
  for (const char* what : {"mob's level line", "`Race`", "type 30", "section `C`", "apply 40",
                           "attack type 22", "spell 77", "liquid 30"}) {
    expected.emplace_back(HasSubstr(what));
  }
  EXPECT_THAT(world.findings(), testing::UnorderedElementsAreArray(expected));
  EXPECT_THAT(world.findings(), testing::Each(HasSubstr("warning")));
}

TEST(Faults, AnUnreadableCommandIsDroppedAlone) {
  TestWorld world;
  world.with("1.obj", object(100) + "$\n").resets("Z 0 1\nE 1 100 5\n  o 0 100 1 100 indented\n");
  EXPECT_EQ(world.load().zones[0].commands.size(), 3);
  EXPECT_THAT(world.findings(),
              ElementsAre(StartsWith("1.zon:4: error"),
                          AllOf(StartsWith("1.zon:5: error"), HasSubstr("E if object max slot"))));
}

TEST(Faults, SettingsAreReadStrictly) {
  TestWorld world;
  world.with("world.toml", "encodng = 'latin1'\n[rules]\nrent = 'dear'\n");
  std::vector<std::string> errors;
  try {
    world.load();
  } catch (const settings::SettingsFailure& failure) {
    for (const Diagnostic& error : failure.errors()) errors.push_back(error.message);
  }
  EXPECT_THAT(errors, ElementsAre(HasSubstr("did you mean `encoding`?"), HasSubstr("free, paid")));

  world.with("world.toml", "[rooms]\nstart = 7\n").load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("room 7")));
}

TEST(Limits, OnAStringAndAFile) {
  TestWorld world;
  const auto with_description = [&](std::size_t bytes) -> const Lib& {
    return world
        .with("1.wld",
              "#100\nHall~\n" + std::string(bytes, 'x') + "~\n1 0 0\nS\n" + room(101) + "$\n")
        .load();
  };
  EXPECT_EQ(with_description(1'048'576).rooms.size(), 2);
  EXPECT_EQ(with_description(1'048'576 + 1).rooms.size(), 1);
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("1 MiB")));

  world.with("1.wld", room(100) + "$\n").with("2.wld", "");
  std::filesystem::resize_file(world.folder() / "world/wld/2.wld", 67'108'864 + 1);
  world.load();
  EXPECT_THAT(world.findings(), ElementsAre(HasSubstr("64 MiB")));
}

TEST(Limits, AWorldMaySetItsOwn) {
  TestWorld world;
  const auto hall = [](int vnum, std::size_t bytes) {
    return fmt::format("#{}\nHall~\n{}~\n1 0 0\nS\n", vnum, std::string(bytes, 'x'));
  };
  world.with("world.toml", "[limits]\nfile_bytes = 1024\nstring_bytes = 200\n")
      .with("1.wld", hall(100, 200) + hall(101, 201) + "$\n")
      .with("2.wld", std::string(1022, '\n') + "$\n")
      .with("3.wld", std::string(1023, '\n') + "$\n");
  EXPECT_EQ(world.load().rooms.size(), 1);
  EXPECT_THAT(world.findings(), ElementsAre(AllOf(HasSubstr("room 101"), HasSubstr("200 bytes")),
                                            AllOf(HasSubstr("3.wld"), HasSubstr("1,024 bytes"))));
}

TEST(Faults, WhatIsNoWorldIsRefused) {
  const TempFolder empty;
  Diagnostics diagnostics;
  EXPECT_THROW(load_lib(empty.path(), {}, diagnostics), Failure);
  EXPECT_THROW(load_lib(empty / "absent", {}, diagnostics), Failure);
}

TEST(Faults, DamageToOneFileNeverSpreads) {
  Dice dice(1);
  for (const std::string kind : {"wld", "mob", "obj", "zon", "shp"}) {
    const std::string whole =
        read_file(project(fmt::format("content/starter/world/{0}/2.{0}", kind))).substr(0, 3000);
    for (int attempt = 0; attempt < 60; ++attempt) {
      std::string text = whole;
      for (int cut = 0; cut < 6; ++cut) {
        const auto at =
            static_cast<std::size_t>(dice.between(0, static_cast<int>(text.size()) - 1));
        text.replace(at, static_cast<std::size_t>(dice.between(0, 9)), 1,
                     dice.pick(std::string_view("~#$\n -9dE\xff")));
      }
      TestWorld world;
      EXPECT_TRUE(world.with("2." + kind, text).load().rooms.find(100));
    }
  }
}

}  // namespace
}  // namespace mudlark::test
