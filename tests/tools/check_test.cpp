#include <csignal>
#include <filesystem>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "base/strings.hpp"
#include "support/program.hpp"
#include "tools/checking.hpp"
#include "tools/lint/codes.hpp"

// How findings are shown, chosen and silenced.
namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using tools::ExitStatus;

std::string text_of(const TestWorld& world) { return check_path(world.folder().path()).text; }

TEST(Check, ShowsTheLineACaretTheCodeAndARemedy) {
  TestWorld world;
  world.with("1.mob", mob(777) + "$\n").resets("M 0 777 1 777 a newt\n");
  EXPECT_THAT(text_of(world),
              HasSubstr("/world/zon/1.zon:4: warning: zone 1 loads a mob in room 777, which does "
                        "not exist [dangling-vnum]\n"
                        "    4 | M 0 777 1 777 a newt\n"
                        "      |           ^~~\n"
                        "      = Correct the vnum, or add what it names to an index.\n"));
}

TEST(Check, TheCaretAllowsForTabsIndentsAndWideCharacters) {
  TestWorld world;
  EXPECT_THAT(text_of(world.resets("O\t0 55\t1 100\r\n")),
              HasSubstr("| O       0 55    1 100\n      |           ^~\n"));
  EXPECT_THAT(text_of(world.resets("\t M 0 100 many 100\n")),
              HasSubstr("|          M 0 100 many 100\n      |                  ^~~~\n"));
  EXPECT_THAT(text_of(world.with("1.wld", "#100\nHall~\n~\n1 漢字 漢\nS\n$\n")),
              HasSubstr("| 1 漢字 漢\n      |        ^~\n"));
  EXPECT_THAT(text_of(world.with("world.toml", "  name = '漢字' oops\n")),
              HasSubstr("|   name = '漢字' oops\n      |                 ^~~~\n"));
}

TEST(Check, FindsAVnumWithinItsRecord) {
  TestWorld world;
  world.with("1.obj", object(7) + "$\n")
      .with("1.shp", shop(7, "7\n", "1.2\n0.8\n", 7))
      .with("1.wld", room(100, way(0, 100, "0 7")) + "T 7\n$\n")
      .with("world.toml", "[newcomer]\nkit = [\n  7,\n  77,\n]\n");
  EXPECT_THAT(found(world, "dangling-vnum"),
              ElementsAre(StartsWith("world.toml:4: `kit`"), StartsWith("1.shp:18: shop 1 is kept"),
                          StartsWith("1.shp:20: shop 1 trades"),
                          StartsWith("1.wld:11: room 100 has trigger")));
}

TEST(Check, ShowsALineInItsOwnEncodingAndCutsALongOne) {
  TestWorld world;
  world.with("world.toml", "encoding = 'latin1'\n")
      .resets("O 0" + std::string(5000, ' ') + "55 1 100 caf\xe9 " + std::string(5000, 'x') + "\n");
  const std::string text = text_of(world);
  EXPECT_THAT(text, AllOf(HasSubstr("| ..." + std::string(80, ' ') + "55 1 100 café x"),
                          HasSubstr("x...\n      | " + std::string(83, ' ') + "^~\n")));
  EXPECT_LT(text.size(), 2000);
}

TEST(Check, OffersAnEncodingOnlyForAFileThatObeysIt) {
  for (const auto& [file, text] : {std::pair{"lua/cafe.lua", "-- caf\xe9\n"},
                                   {"world.toml", "encoding = 'latin1' # caf\xe9\n"},
                                   {"ruleset.toml", "extends = 'circle' # caf\xe9\n"}}) {
    TestWorld world;
    world.with("world.toml", "encoding = 'latin1'\n").folder().write(file, text);
    EXPECT_THAT(text_of(world),
                AllOf(HasSubstr("1 byte is not UTF-8"), HasSubstr("= Save it as UTF-8"),
                      Not(HasSubstr("--encoding"))))
        << file;
  }
  TestWorld world;
  EXPECT_THAT(text_of(world.resets("* caf\xe9 caf\xe9\n")),
              AllOf(HasSubstr("2 bytes are not UTF-8"), HasSubstr("--encoding")));
}

TEST(Check, CountsManyFindingsByCode) {
  TestWorld world;
  world.with("1.wld", flagged_room(100, "z") + "$\n");
  EXPECT_THAT(text_of(world), Not(HasSubstr("ruleset draft")));
  std::string lines;
  for (int vnum = 500; vnum < 525; ++vnum) lines += fmt::format("O 0 {} 1 100\n", vnum);
  EXPECT_THAT(text_of(world.resets(lines)),
              AllOf(HasSubstr("\n   25  warning  dangling-vnum\n    1  warning  fork-extension\n"),
                    HasSubstr("mudlark ruleset draft")));
}

TEST(Check, FindsASpellThatDoesNothing) {
  TestWorld world;
  world
      .with("ruleset.toml",
            "extends = 'tba'\n[spells.hum]\nmana = 5\n[spells.glow]\nmana = 5\n"
            "[spells.zap]\ndamage = 3\n")
      .folder()
      .write("lua/glow.lua", "mud.spell('glow', function() end)\n");
  EXPECT_THAT(found(world, "idle-spell"),
              ElementsAre("ruleset.toml:2: the spell `hum` does nothing"));
}

TEST(Check, FileTextNeverReachesTheTerminalRaw) {
  TestWorld world;
  const std::string nasty =
      "\x1b]0;title\a\u009b2J\u202e";  // NOLINT(misc-misleading-bidirectional)
  world.with(nasty + ".wld", "#101\n" + nasty + "~\n~\n1 0 0\nS\n" + nasty + "\n$\n")
      .resets("O 0 55 1 100 " + nasty + "\n")
      .with("world.toml", "silence = \"\\u001b[2J\"\n");
  const std::string text = text_of(world);
  EXPECT_THAT(text, AllOf(HasSubstr("title"), HasSubstr("[bad-silence]")));
  for (const std::string_view raw : {"\x1b", "\a", "\xc2\x9b", "\x80\xae"}) {
    EXPECT_EQ(text.find(raw), std::string::npos);
  }
}

TEST(Check, ColourIsOnlyForATerminalThatWantsIt) {
  TestWorld world;
  world.resets("O 0 55 1 100\n");
  const auto on_a_terminal = [&](const std::string& variables) {
    const std::string command = fmt::format("env -u NO_COLOR {} '{}' check '{}'", variables,
                                            mudlark_program(), world.folder().path());
    return Process("script", {"-qec", command, "/dev/null"}).output.until("0 errors");
  };
  EXPECT_THAT(on_a_terminal("TERM=xterm"), HasSubstr("\x1b[1;33mwarning"));
  EXPECT_THAT(on_a_terminal("TERM=xterm NO_COLOR=1"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_mudlark({"check", world.folder().path()}).output,
              AllOf(HasSubstr("warning"), Not(HasSubstr("\x1b"))));
}

TEST(Check, AFileIsCheckedAsPartOfItsWorld) {
  TestWorld world;
  world.with("world.toml", as_darkover)
      .with("1.zon", "#1\nOne~\n199 5 2\nN 0 100 1 100\nN 0 101 1 100\nS\n$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.obj", "#100\ncut off");
  const tools::Report report = check_path(world.folder() / "world/wld/../zon/1.zon");
  EXPECT_EQ(report.status, ExitStatus::ok);
  EXPECT_THAT(report.text, AllOf(HasSubstr("1.zon:5: warning: zone 1 loads mob 101"),
                                 HasSubstr("other files have 1 error"),
                                 HasSubstr("0 errors, 1 warning, 0 notes")));
  EXPECT_EQ(check_path(world.folder() / "world/obj/1.obj").status, ExitStatus::failed);
  EXPECT_THAT(check_path(world.folder() / "world.toml").text, HasSubstr("0 errors, 0 warnings"));
}

TEST(Check, AFileShowsItsOwnShareOfWhatAForkDoesEverywhere) {
  TestWorld world;
  world.with("1.wld", flagged_room(100, "z") + "$\n").with("2.wld", flagged_room(101, "z") + "$\n");
  EXPECT_THAT(found(world.folder() / "world/wld/2.wld", "fork-extension"),
              ElementsAre("2.wld:5: unknown room flag, bit 25, is ignored"));
}

TEST(Check, AFileThatNoIndexNamesIsNotedAndCanBeChecked) {
  TestWorld world;
  world.with("2.wld", room(101, way(0, 100) + way(1, 555)) + "$\n")
      .folder()
      .write("world/wld/index", "1.wld gone.wld\n$\n");
  EXPECT_THAT(found(world, "unindexed-file"), ElementsAre(StartsWith("2.wld:0:")));
  EXPECT_THAT(found(world, "dangling-vnum"), IsEmpty());
  EXPECT_THAT(found(world.folder() / "world/wld/2.wld", "dangling-vnum"),
              ElementsAre(HasSubstr("555")));
  EXPECT_EQ(found(world.folder() / "world/wld/index", "missing-file").size(), 1);
}

TEST(Check, AFileInNoWorldGetsTheChecksThatNeedNoOthers) {
  const TempFolder folder;
  folder.write("zon/1.zon",
               "#1\nOne~\n100 199 9 2\nM 0 1 1 1\nG 0 1 1\nM 0 1 1 2\nP 0 2 1 3\nS\n$\n");
  folder.write("1.wld",
               room(1, way(0, 2, "1 9")) + room(2, way(2, 1)) + room(3, way(0, 9)) + "$\n");
  folder.write("1.shp", shop(1, "1\n", "1\n2\n"));
  folder.write("world.toml",
               "silence = 'nothing'\n[[behaviour]]\nkind = 'inn'\nmobs = 1\nonec = 1\n");
  EXPECT_THAT(check_path(folder / "zon/1.zon").text,
              AllOf(HasSubstr("[if-flag-zero]"), HasSubstr("[starved]"), HasSubstr(" 2 warnings")));
  EXPECT_THAT(check_path(folder / "1.wld").text,
              AllOf(HasSubstr("[one-sided-door]"), HasSubstr(" 1 warning")));
  EXPECT_THAT(check_path(folder / "1.shp").text,
              AllOf(HasSubstr("[generous-shop]"), HasSubstr(" 1 warning")));
  EXPECT_THAT(check_path(folder / "world.toml").text, HasSubstr("1 error, 1 warning"));
}

TEST(Check, TheBootDoesNotLint) {
  TestWorld world;
  world.with("1.wld", room(100) + room(101) + "$\n").load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(check_path(world.folder().path()).status, ExitStatus::ok);
  EXPECT_EQ(check_path(world.folder().path(), {.strict = true}).status, ExitStatus::failed);
}

TEST(Silence, EverywhereOrInOneFile) {
  TestWorld world;
  world.with("1.wld", room(100, way(0, 555)) + room(101) + "$\n").resets("O 0 55 1 100\n");
  world.with(
      "world.toml",
      "silence = ['Unreachable', 'start-room']\n[files.'zon/1.ZON']\nsilence = 'dangling-vnum'\n");
  EXPECT_THAT(found(world, "dangling-vnum"), ElementsAre(StartsWith("1.wld")));
  EXPECT_THAT(text_of(world), HasSubstr("0 errors, 1 warning, 0 notes, 3 silenced\n"));
  const auto json = boost::json::parse(
      check_path(world.folder().path(), {.format = tools::OutputFormat::json}).text);
  EXPECT_EQ(json.at("silenced"), 3);

  const TempFolder data;
  EXPECT_THAT(LiveServer(data.path(), {"--world", world.folder().path()}).announcement,
              HasSubstr("Loading the world gave 1 warning."));
}

TEST(Silence, NotAnErrorOrAnUnknownCode) {
  TestWorld world;
  world.resets("Z 0\n").with("world.toml", "silence = [\n'bad-command',\n'starvd',\n'encoding']\n");
  EXPECT_THAT(
      found(world, "bad-silence"),
      ElementsAre("world.toml:2: `bad-command` is an error, and cannot be silenced",
                  AllOf(StartsWith("world.toml:3:"), HasSubstr("did you mean `starved`?"))));
  EXPECT_EQ(found(world, "bad-command").size(), 1);
}

TEST(Silence, LeavesRoomForOtherFindings) {
  std::string commands;
  for (int i = 0; i <= Diagnostics::max_per_file; ++i) commands += "O 0 55 1 100\n";
  TestWorld world;
  world.resets(commands + "D 0 100 0 1\n");
  EXPECT_THAT(found(world, "missing-exit"), IsEmpty());
  EXPECT_EQ(found(world, "too-many").size(), 1);
  EXPECT_EQ(found(world.with("world.toml", "silence = 'dangling-vnum'"), "missing-exit").size(), 1);
}

TEST(Watch, ChecksOnEachSaveAndStopsOnInterrupt) {
  TestWorld world;
  Process watcher(mudlark_program(), {"check", world.folder().path(), "--watch"});
  const auto next_report = [&] { return watcher.output.until("Watching"); };
  EXPECT_THAT(next_report(), HasSubstr("0 warnings"));

  world.resets("O 0 55 1 100\n");
  EXPECT_THAT(next_report(), HasSubstr("object 55"));

  // As an editor saves by renaming; and with the same size and time, as a copy may have.
  const std::string zone = world.folder() / "world/zon/1.zon";
  world.folder().write("draft", "#1\nOne~\n100 199 10 2\nO 0 66 1 100\nS\n$\n");
  fs::last_write_time(world.folder() / "draft", fs::last_write_time(zone));
  fs::rename(world.folder() / "draft", zone);
  EXPECT_THAT(next_report(), HasSubstr("object 66"));

  world.with("1.obj", object(66) + "$\n");
  EXPECT_THAT(next_report(), HasSubstr("0 warnings"));
  world.with("world.toml", "oops");
  EXPECT_THAT(next_report(), HasSubstr("[toml-syntax]"));

  watcher.signal(SIGINT);
  EXPECT_EQ(watcher.wait(), 0);
}

TEST(Watch, OutlivesItsFile) {
  const TempFolder folder;
  folder.write("1.wld", room(1) + "$\n");
  Process watcher(mudlark_program(), {"check", folder / "1.wld", "--watch"});
  watcher.output.until("Watching");
  fs::remove(folder / "1.wld");
  EXPECT_THAT(watcher.output.until("Watching"), HasSubstr("cannot read"));
  folder.write("1.wld", room(1) + room(2) + "$\n");
  EXPECT_THAT(watcher.output.until("Watching"), HasSubstr("2 rooms"));
}

/// "name severity" for each `Code x{"name", severity` in the sources, but for the dungeon's.
std::set<std::string> declared_codes() {
  std::set<std::string> codes;
  for (const auto& entry : fs::recursive_directory_iterator(project("src"))) {
    if (!entry.is_regular_file() || entry.path().parent_path().filename() == "boss") continue;
    const std::string text = read_file(entry.path());
    for (auto at = text.find("constexpr Code "); at != std::string::npos;
         at = text.find("constexpr Code ", at + 1)) {
      std::string_view rest = std::string_view(text).substr(text.find('"', at) + 1);
      const std::string_view name = take_word(rest);
      std::string_view severity = take_word(rest);
      severity.remove_prefix(severity.rfind(':') + 1);
      codes.insert(fmt::format("{} {}", name.substr(0, name.size() - 2),
                               severity.substr(0, severity.size() - 1)));
    }
  }
  return codes;
}

TEST(Codes, AreAllListedAndExplained) {
  const std::string manual = read_file(project("docs/diagnostics.md"));
  std::set<std::string> listed;
  for (const Code& code : tools::lint::all_codes()) {
    listed.insert(fmt::format("{} {}", code.name, name_of(code.severity)));
    EXPECT_THAT(manual, HasSubstr(fmt::format("| `{}` | {} | ", code.name, name_of(code.severity))))
        << code.name;
  }
  EXPECT_EQ(listed, declared_codes());
}

}  // namespace
}  // namespace mudlark::test
