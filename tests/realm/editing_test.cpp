#include <filesystem>
#include <regex>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "formats/editing/address.hpp"
#include "formats/world_comparison.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

// What builders' edits do to a world's files, and to the game that is running.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Editing : public testing::Test {
 protected:
  Editing() {
    world.with("1.wld", room(100) + room(101) + "$\n")
        .with("1.mob", mob(100) + "$\n")
        .with("1.obj", object(100, "3 0 a", "10 5 5 1") + "$\n")
        .resets("M 0 100 1 101\n");
  }

  void start() {
    game.emplace(world.folder().path(), 1, TestRealm::EditHome::in_place);
    game->join("Root", {.level = 34});
  }
  std::string root(const std::vector<std::string>& lines) { return game->type_all("Root", lines); }
  std::string file(const std::string& name) const {
    return read_file(world.folder() /
                     fmt::format("world/{}/{}", name.substr(name.size() - 3), name));
  }

  TestWorld world;
  std::optional<TestRealm> game;
};

TEST_F(Editing, KeepsLineEndsCommentsSpacingAndEncoding) {
  const auto rooms = [](std::string_view name, std::string_view flags) {
    return fmt::format(
        "* A remark.\r\n#100\r\n{}~\r\nCaf\xE9.\r\n~\r\n1  {}   0 \r\nS\r\n\r\n$\r\n", name, flags);
  };
  world.with("1.wld", rooms("Old", "8"))
      .with("world.toml", "encoding = \"ISO-8859-1\"\n")
      .resets("");
  start();
  root({"rset name Zoë's", "rset flags dark"});
  EXPECT_EQ(file("1.wld"), rooms("Zo\xEB's", "9"));
  EXPECT_THAT(root({"rset name Łódź"}), HasSubstr("ISO-8859-1, which has no Ł"));
  EXPECT_THAT(root({"rset name Half~way"}), HasSubstr("~"));
  EXPECT_EQ(file("1.wld"), rooms("Zo\xEB's", "9"));

  root({"rset 101 name New"});
  const std::string bytes = file("1.wld");
  EXPECT_THAT(bytes, HasSubstr("S\r\n#101\r\nNew~\r\n"));
  EXPECT_EQ(std::ranges::count(bytes, '\r'), std::ranges::count(bytes, '\n'));
}

TEST_F(Editing, KeepsAByteOrderMarkAndLetterFlags) {
  world.with("1.wld", "\uFEFF#100\nOld~\n~\n1 d 0\nS\n" + room(101) + "$\n");
  start();
  root({"rset flags dark"});
  EXPECT_EQ(file("1.wld"), "\uFEFF#100\nOld~\n~\n1 ad 0\nS\n" + room(101) + "$\n");
}

TEST_F(Editing, MergesWithAChangeFromOutsideOrRefuses) {
  start();
  root({"redit", "1 Mine"});
  world.with("1.wld", "#100\nRoom 100~\nTheirs.\n~\n1 0 0\nS\n" + room(101) + room(102) + "$\n");
  EXPECT_THAT(root({"q", "y"}), HasSubstr("Saved as edit 1"));
  EXPECT_EQ(file("1.wld"), "#100\nMine~\nTheirs.\n~\n1 0 0\nS\n" + room(101) + room(102) + "$\n");

  root({"redit", "1 Mine again"});
  const std::string theirs = "#100\nNow theirs~\n~\n1 0 0\nS\n" + room(101) + "$\n";
  world.with("1.wld", theirs);
  EXPECT_THAT(root({"q", "y", "n"}),
              AllOf(HasSubstr("changed meanwhile"), HasSubstr("Name: Mine again")));
  EXPECT_EQ(file("1.wld"), theirs);

  EXPECT_THAT(root({"q", "y", "y"}), HasSubstr("Saved as edit 2"));
  EXPECT_EQ(file("1.wld"), "#100\nMine again~\nTheirs.\n~\n1 0 0\nS\n" + room(101) + "$\n");
  root({"undo"});
  EXPECT_EQ(file("1.wld"), theirs);
}

TEST_F(Editing, KeepsABuilderFromGivingUpTheirZone) {
  start();
  root({"zset builders Wren"});
  game->join("Wren", {.level = 31});
  EXPECT_THAT(game->type("Wren", "zset builders Robin"), HasSubstr("would take you off"));
  EXPECT_THAT(game->type("Wren", "zset builders Robin Wren"), HasSubstr("Saved as edit 2"));
  EXPECT_THAT(root({"zset builders Robin"}), HasSubstr("Saved as edit 3"));
}

TEST_F(Editing, LetsABuilderResetOnlyTheirOwnZone) {
  start();
  game->join("Wren", {.level = 31});
  root({"zset add reset O no pebble 1 100"});
  EXPECT_THAT(game->type("Wren", "zedit reset"), HasSubstr("not yours"));
  EXPECT_THAT(game->type("Wren", "get pebble"), Not(HasSubstr("You get")));
  root({"zset builders Wren"});
  EXPECT_THAT(game->type_all("Wren", {"zedit reset", "get pebble"}), HasSubstr("You get a pebble"));
}

TEST_F(Editing, EmptiesOnlyAClosedZoneBeforeABuildersReset) {
  start();
  const auto pebbles = [&] { return game->realm().world().object_count(100); };
  root({"zset add reset G yes pebble 9", "zedit reset"});
  EXPECT_EQ(pebbles(), 0);
  root({"zclose", "zedit reset", "zedit reset"});
  EXPECT_EQ(pebbles(), 1);
}

TEST_F(Editing, HangsADoorOnBothSidesInOneLine) {
  world.resets("");
  start();
  EXPECT_THAT(root({"rset north locked"}), HasSubstr("It has no exit north."));
  root({"dig north 101", "rset north keywords gate"});
  EXPECT_THAT(root({"rset north"}), HasSubstr("Say open, closed, locked or remove"));
  EXPECT_THAT(root({"rset north locked pebble"}),
              HasSubstr("changed room 100, changed zone 1, changed room 101."));
  EXPECT_THAT(file("1.wld"), AllOf(HasSubstr("D0\n~\ngate~\n1 100 101\n"),
                                   HasSubstr("D2\n~\ngate~\n1 100 100\n")));
  EXPECT_THAT(file("1.zon"), AllOf(HasSubstr("D 0 100 0 2"), HasSubstr("D 0 101 2 2")));
  root({"rset north closed"});
  EXPECT_THAT(file("1.wld"), HasSubstr("gate~\n1 100 101\n"));
  EXPECT_THAT(file("1.zon"), AllOf(HasSubstr("D 0 100 0 1"), HasSubstr("D 0 101 2 1")));
}

TEST_F(Editing, SaysWhenADugExitHasNoWayBack) {
  start();
  EXPECT_THAT(root({"dig north 101"}), Not(HasSubstr("no way back")));
  EXPECT_THAT(root({"dig east", "east", "dig north 101"}),
              HasSubstr("no way back, since room 101 has an exit south"));
}

TEST_F(Editing, ArmsAMobWithOnlyNamesTyped) {
  start();
  root({"oedit new", "1 flail", "2 a flail", "5 weapon", "q", "y"});
  // A weapon is type 5, and take and wield are bits 0 and 13.
  EXPECT_THAT(file("1.obj"), testing::ContainsRegex("\n5 0 (8193|an)\n0 1 4 0\n"));
  EXPECT_THAT(root({"zedit 101", "n", "", "e", "", "flail", "", "", "q", "y"}),
              AllOf(HasSubstr("Saved"), Not(HasSubstr("warning"))));
  EXPECT_THAT(file("1.zon"), HasSubstr("M 0 100 1 101\nE 1 101 100 16"));
}

TEST_F(Editing, ExplainsAWrongAnswer) {
  start();
  EXPECT_THAT(root({"zset add reset O no small pebble 1 100"}),
              HasSubstr("For the object, no object is called `small`. In order"));
  EXPECT_THAT(root({"redit", "4 lava"}), HasSubstr("leave it blank"));
  EXPECT_THAT(root({"", "q", "sedit new"}), HasSubstr("Rooms: none, so it will not trade"));
}

TEST_F(Editing, StartsANewRoomsDescriptionEmpty) {
  start();
  root({"dig north new Loft"});
  EXPECT_THAT(root({"redit loft", "2", "/s", "q"}), HasSubstr("Nothing was changed."));
  root({"redit loft", "2", "Dust.", "/s", "q", "y"});
  EXPECT_THAT(file("1.wld"), HasSubstr("Loft~\nDust.\n~"));
}

TEST_F(Editing, LetsTwoBuildersWorkInOneZone) {
  start();
  game->join("Wren", {.level = 33});
  root({"zedit 100", "n", "o", "pebble", "1"});
  EXPECT_THAT(game->type("Wren", "zedit 100"), HasSubstr("Root has zone 1 open."));
  game->type_all("Wren", {"zedit 101", "z Renamed", "n 1", "g", "y", "pebble", "9", "q", "y"});
  EXPECT_THAT(root({"q", "y"}), HasSubstr("Saved as edit 2"));
  EXPECT_EQ(file("1.zon"),
            "#1\nRenamed~\n100 199 10 2\nM 0 100 1 101\nG 1 100 9 \t(a pebble)\nO 0 100 1 100 \t(a "
            "pebble)\nS\n$\n");
}

TEST_F(Editing, EntersEachOfDarkoversCommands) {
  world.with("1.zon", "#1\nOne~\n199 4 2 0\nS\n#99999\n$~\n")
      .with("world.toml", "dialect = \"darkover\"\n");
  start();
  const std::vector<std::vector<std::string>> answers{{"c", "2", "5"},
                                                      {"m", "y", "newt", "1"},
                                                      {"g", "y", "pebble", "4"},
                                                      {"a", "y", "161", "hitroll", "2"},
                                                      {"j", "n"},
                                                      {"r", "y", "25"},
                                                      {"e", "y", "pebble", "5", "light"},
                                                      {"j", "n"},
                                                      {"f", "y", "newt", "2", "y"},
                                                      {"t", "y", "newt", "3", "n"},
                                                      {"n", "n", "newt", "6"},
                                                      {"o", "n", "pebble", "7"},
                                                      {"u", "n", "pebble", "8"},
                                                      {"p", "y", "pebble", "9", "pebble"},
                                                      {"d", "n", "east", "hidden-closed"},
                                                      {"x", "n", "50"},
                                                      {"y", "n", "east", "101"}};
  root({"dig east 101", "zedit"});
  for (std::size_t i = 0; i < answers.size(); ++i) {
    root({fmt::format("n {}", i)});
    root(answers[i]);
  }
  EXPECT_THAT(root({"q", "y"}), HasSubstr("Saved as edit 2"));
  EXPECT_EQ(
      std::regex_replace(file("1.zon"), std::regex(" \t.*"), ""),
      "#1\nOne~\n199 4 2 0\nC 0 2 5\nM 1 100 1 100\nG 1 100 4\nA 1 161 18 2\nJ 0 -1\nR 1 25\n"
      "E 1 100 5 0\nJ 0 -1\nF 1 100 2 1\nT 1 100 3 0\nN 0 100 6 100\nO 0 100 7 100\nU 0 100 8 100\n"
      "P 1 100 9 100\nD 0 100 1 4\nX 0 50 100\nY 0 100 1 101\nS\n#99999\n$~\n");
}

TEST_F(Editing, UndoesAfterARestart) {
  const auto before = read_folder(world.folder().path());
  start();
  root({"dig north", "tset 100 name First of its kind", "medit 100", "x", "y"});
  game->crash();
  game->join("Root");
  EXPECT_THAT(root({"edits mob 100"}), AllOf(HasSubstr("deleted mob 100"), Not(HasSubstr("room"))));
  EXPECT_THAT(root({"edits 3"}), HasSubstr("- M 0 100 1 101"));
  root({"undo", "undo", "undo"});
  EXPECT_EQ(read_folder(world.folder().path()), before);
  EXPECT_THAT(root({"undo"}), HasSubstr("no edit to undo"));
}

TEST_F(Editing, LeavesPlayersCopiesTheirCharges) {
  start();
  root({"load obj 100", "oset pebble apply hitroll 2", "hold pebble", "use pebble root"});
  game->wait("Root", 5s);
  root({"remove pebble"});
  root({"objset 100 name a wand of ash", "objset 100 weight 3"});
  EXPECT_THAT(root({"stat object pebble"}),
              AllOf(testing::ContainsRegex("[Aa] wand of ash"), HasSubstr("Values 10 5 4 1"),
                    HasSubstr("hitroll")));
  EXPECT_EQ(game->player("Root").carried_weight(), 3);
}

TEST_F(Editing, KeepsAnUnfinishedEditThroughADroppedLinkAndACrash) {
  start();
  root({"redit", "1 Half Done", "2", "/c", "The first line."});
  game->sandbox().hang_up("Root");
  EXPECT_THAT(game->join("Root"), AllOf(HasSubstr("not finished"), HasSubstr("The first line.")));
  root({"The second."});
  game->wait("Root", 2s);
  game->crash();
  EXPECT_THAT(game->join("Root"), HasSubstr("The second."));
  root({"/s", "q", "y"});
  EXPECT_THAT(file("1.wld"),
              testing::StartsWith("#100\nHalf Done~\nThe first line.\nThe second.\n~"));
}

TEST_F(Editing, SaysWhenTheWorldIsReadOnly) {
  start();
  std::filesystem::permissions(world.folder() / "world/wld/1.wld",
                               std::filesystem::perms::owner_read);
  const auto before = read_folder(world.folder().path());
  EXPECT_THAT(root({"rset name New"}), AllOf(HasSubstr("read-only"), HasSubstr("1.wld")));
  EXPECT_EQ(read_folder(world.folder().path()), before);
  EXPECT_THAT(root({"look"}), HasSubstr("Room 100"));
}

TEST_F(Editing, NeverWritesUnderPlay) {
  const auto before = read_folder(world.folder().path());
  game.emplace(world.folder().path());
  game->join("Root", {.level = 34});
  EXPECT_THAT(root({"rset name New", "look"}), HasSubstr("New\n"));
  EXPECT_EQ(read_folder(world.folder().path()), before);
}

/// Some of the lines are refused, as they would be for a builder.
std::vector<std::string> any_edit(Dice& dice, int edits_so_far) {
  const auto any = [&] { return dice.between(100, 108); };
  const auto one_of = [&](const std::vector<std::string_view>& words) {
    return words.at(static_cast<std::size_t>(dice.between(0, static_cast<int>(words.size()) - 1)));
  };
  const std::string_view way = one_of({"north", "east", "south", "west", "up", "down"});
  const std::string_view setter = one_of({"rset", "mset", "objset", "tset", "qset"});
  const std::vector<std::vector<std::string>> edits{
      {fmt::format("{} {} name Number {}", setter, any(), dice.between(1, 99))},
      {fmt::format("{} {} flags {}", one_of({"rset", "mset", "objset"}), any(),
                   dice.between(1, 9))},
      {fmt::format("{} {} add trigger {}", one_of({"rset", "mset", "objset"}), any(), any())},
      {fmt::format("{} {} add extra word Text.", one_of({"rset", "objset"}), any())},
      {fmt::format("goto {}", any()), fmt::format("dig {} {}", way, any())},
      {fmt::format("rset {} {} {}", any(), way, one_of({"remove", "door door", "to 200"}))},
      {fmt::format("objset {} type {}", any(), one_of({"container", "light", "weapon"}))},
      {fmt::format("mset {} level {}", any(), dice.between(1, 9))},
      {fmt::format("tset {} body say {}", any(), dice.between(1, 9))},
      {fmt::format("sset {} keeper {}", any(), any())},
      {fmt::format("zset 1 add reset {} no {} 3 {}", one_of({"M", "O"}), any(), any()), "zreset 1"},
      {fmt::format("{} {} new", one_of({"rcopy", "mcopy", "ocopy", "tcopy"}), any())},
      // A record that is new has nothing to delete, so its menu must be left.
      {fmt::format("{} {}", one_of({"redit", "medit", "oedit", "trigedit", "sedit", "qedit"}),
                   any()),
       "x", "y", "q", "n"},
      {fmt::format("load obj {}", any())},
      {"undo"},
      {fmt::format("undo {}", dice.between(1, edits_so_far + 1))}};
  return edits.at(static_cast<std::size_t>(dice.between(0, static_cast<int>(edits.size()) - 1)));
}

void expect_as_loaded(const circle::Lib& live, const std::string& path) {
  Diagnostics diagnostics;
  const auto fresh = circle::load_lib(path, {}, diagnostics);
  ASSERT_THAT(differences(live, *fresh), IsEmpty());
  for (auto type = editing::RecordType::zone; has_vnum(type);
       type = static_cast<editing::RecordType>(ordinal(type) + 1)) {
    for (const circle::Vnum vnum : vnums_of(live, type))
      EXPECT_EQ(location_of(live, type, vnum)->line, location_of(*fresh, type, vnum)->line)
          << name_of(type) << vnum;
  }
}

class RandomEdits : public testing::TestWithParam<int> {};

TEST_P(RandomEdits, LeaveTheGameAsItsFilesAreAndCanAllBeUndone) {
  const TempFolder folder;
  folder.copy(project("tests/worlds/grange"));
  const auto before = read_folder(folder.path());
  TestRealm game(folder.path(), 1, TestRealm::EditHome::in_place);
  game.join("Root", {.level = 34});
  game.join("Ada", {.room = 101});
  Dice dice(static_cast<std::uint64_t>(GetParam()));
  const auto saved = [&] {
    return static_cast<int>(game.realm().editing().history.next_number()) - 1;
  };

  for (int round = 0; round < 60; ++round) {
    const std::vector<std::string> lines = any_edit(dice, saved());
    SCOPED_TRACE(join(lines, "; "));
    game.type_all("Root", lines);
    game.wait("Root", 3s);
    ASSERT_NO_FATAL_FAILURE(expect_as_loaded(game.realm().world().lib(), folder.path()));
    ASSERT_THAT(game.realm().audit(), IsEmpty());
  }
  EXPECT_GT(saved(), 25);
  for (int edit = saved(); edit > 0; --edit)
    ASSERT_THAT(game.type("Root", fmt::format("undo {}", edit)), HasSubstr("Saved as edit"));
  EXPECT_EQ(read_folder(folder.path()), before);
  expect_as_loaded(game.realm().world().lib(), folder.path());
  EXPECT_THAT(game.sandbox().errors(), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Editing, RandomEdits, testing::Range(1, 5));

}  // namespace
}  // namespace mudlark::test
