#include "tools/export/export.hpp"

#include <filesystem>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "formats/world_comparison.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"
#include "tools/output_files.hpp"
#include "tools/simulate/simulate.hpp"

namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using namespace circle;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using tools::ExportTarget;

tools::Report export_to(const std::string& world, ExportTarget target, const std::string& output,
                        const ReadOptions& read_options = {}) {
  Diagnostics diagnostics;
  return tools::export_world({world, read_options, project("content")}, {target, output},
                             diagnostics);
}

struct Trip {
  Trip(const std::string& world, ExportTarget target, const ReadOptions& read_options = {})
      : report(export_to(world, target, folder.path(), read_options).text) {
    Diagnostics before;
    Diagnostics after;
    loaded = load_lib(folder.path(), {}, after);
    changed = differences(*load_lib(world, read_options, before), *loaded);
    EXPECT_EQ(after.count(Severity::error), 0);
  }

  TempFolder folder;
  std::string report;
  std::unique_ptr<Lib> loaded;
  std::vector<std::string> changed;
};

boost::json::value census(const std::string& world, int resets, bool stand_ins) {
  Diagnostics diagnostics;
  return boost::json::parse(
      tools::simulate(
          {world, {}, project("content")},
          {.format = tools::OutputFormat::json, .resets = resets, .stand_ins = stand_ins},
          diagnostics)
          .text);
}

// tbaMUD's damage trigger is the flag u, bit 20. Bit 18 means nothing on a mob.
TEST(Export, NamesTheTypesOfAMobsTrigger) {
  TestWorld world;
  world.with("1.trg", "#100\nOuch~\n0 su 100\n~\nhalt\n~\n$~\n");
  const TempFolder folder;
  export_to(world.folder().path(), ExportTarget::json, folder / "world.json");
  const auto json = boost::json::parse(read_file(folder / "world.json"));
  EXPECT_EQ(serialize(json.at_pointer("/triggers/0/types")), R"(["unused-18","damage"])");
}

TEST(Export, StockCircleComesBackEqual) {
  NEEDS_CORPUS();
  const Trip trip(corpus("circle31/lib"), ExportTarget::circle);
  EXPECT_THAT(trip.changed, IsEmpty());
  // One of its G commands has a stray slot.
  EXPECT_THAT(trip.report, testing::ContainsRegex("61.zon:37: .* with 1 warning"));
}

TEST(Export, StockTbaComesBackEqual) {
  NEEDS_CORPUS();
  const Trip trip(corpus("tbamud/lib"), ExportTarget::tba);
  EXPECT_THAT(trip.changed, IsEmpty());
  // Its files have two numbers that mean nothing to it.
  EXPECT_THAT(trip.report, testing::ContainsRegex("attack type 16 .* type 55 .* with 2 warnings"));
}

TEST(Export, StockCircleAsTbaLoadsWhatItsOwnServerLoads) {
  NEEDS_CORPUS();
  const Trip trip(corpus("circle31/lib/world"), ExportTarget::tba);
  EXPECT_THAT(trip.changed, IsEmpty());
  EXPECT_EQ(trip.loaded->settings.preset, "circle");
  EXPECT_TRUE(fs::exists(trip.folder / "misc/socials.new"));
  const auto counts = census(trip.folder.path(), 1, false);
  for (const auto& row : read_table(corpus("expected/circle31-census.tsv"))) {
    EXPECT_EQ(counts.at(row[0] + "s").at(row[1]), std::stoi(row[2])) << row[0] << row[1];
  }
}

TEST(Export, WoodhelmKeepsItsNumbersInCircle) {
  NEEDS_CORPUS();
  const TempFolder darkover;
  darkover.write("zon/123.zon", read_file(corpus("darkover/woodhelm.zon")));
  const TempFolder folder;
  export_to(darkover.path(), ExportTarget::circle, folder.path(), {.dialect = Dialect::darkover});
  const auto counts = census(folder / "world/zon/123.zon", 2, true);
  for (const auto& [kind, expected] : {std::pair("mobs", 79), std::pair("objects", 64)}) {
    std::int64_t total = 0;
    for (const auto& one : counts.at(kind).as_object()) total += one.value().as_int64();
    EXPECT_EQ(total, expected);
  }
  EXPECT_EQ(counts.at("doors").as_array().size(), 7);
}

TEST(Export, TheStarterWorldLosesOnlyWhatIsDarkoversOrScripted) {
  Diagnostics diagnostics;
  const auto starter = load_lib(project("content/starter"), {}, diagnostics);
  std::vector<std::string> may_change;
  for (const ZoneRecord& zone : starter->zones) {
    if (zone.dialect == Dialect::darkover) may_change.push_back(fmt::format("zone {}", zone.vnum));
  }
  for (const RoomRecord& room : starter->rooms) {
    if (!room.triggers.empty()) may_change.push_back(fmt::format("room {}", room.vnum));
  }
  for (const MobRecord& mob : starter->mobs) {
    if (!mob.triggers.empty()) may_change.push_back(fmt::format("mob {}", mob.vnum));
  }
  for (const ObjectRecord& item : starter->objects) {
    if (item.wear.has_any({WearFlag::trinket, WearFlag::jewelry}) || !item.triggers.empty()) {
      may_change.push_back(fmt::format("object {}", item.vnum));
    }
  }
  for (const TriggerRecord& trigger : starter->triggers)
    may_change.push_back(fmt::format("trigger {}", trigger.vnum));
  for (const QuestRecord& quest : starter->quests)
    may_change.push_back(fmt::format("quest {}", quest.vnum));
  EXPECT_EQ(Trip(project("content/starter"), ExportTarget::circle).changed, may_change);
}

TEST(Export, SettingsAndProseOutliveTheOldDialectAndEncoding) {
  TestWorld world;
  world
      .with("world.toml",
            "name = 'Fen'\nencoding = 'latin1'\ndiagonals = ['ne', 'nw', 'se', "
            "'sw']\n[rooms]\nstart = 100\n"
            "[[behaviour]]\nkind = 'dump'\nrooms = [100]\n")
      .with("1.wld", room(100, "D6\nCaf\xE9\n~\n~\n0 -1 100\n") + "$\n");
  world.folder().write("text/MOTD", "Caf\xE9\r\n");
  world.folder().write("text/help/a.hlp", "FEN\nWet.\n#\n$\n");
  world.folder().write("misc/socials", "hum 1 5\nYou hum.\n$n hums.\n#\n\n$\n");
  const Trip trip(world.folder().path(), ExportTarget::tba);
  EXPECT_THAT(trip.changed, IsEmpty());
  EXPECT_THAT(read_file(trip.folder / "world/wld/1.wld"), HasSubstr("D7\nCafé\n"));
  EXPECT_EQ(read_file(trip.folder / "text/motd"), "Café\n");
  EXPECT_EQ(read_file(trip.folder / "text/help/index"), "a.hlp\n$\n");
  EXPECT_EQ(read_file(trip.folder / "misc/socials.new"),
            "~hum hum 1 5 5 0\nYou hum.\n$n hums.\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n#\n\n$\n");
}

TEST(Export, AnOldWorldsProseFitsTheServersFolders) {
  const TestWorld world;
  world.folder().write("text/help", "Try HELP FEN.\n");
  world.folder().write("text/help_table", "FEN\nWet.\n#~\n");
  world.folder().write("misc/socials", "9 0 0\nYou hum.\n$n hums.\n#\n\n-1\n");
  for (const auto& [target, page, end] : {std::tuple(ExportTarget::tba, "text/help/help", "#0"),
                                          {ExportTarget::circle, "text/help/screen", "#"}}) {
    const Trip trip(world.folder().path(), target);
    EXPECT_THAT(trip.changed, IsEmpty());
    EXPECT_EQ(read_file(trip.folder / page), "Try HELP FEN.\n");
    EXPECT_EQ(read_file(trip.folder / "text/help/index"), "help.hlp\n$\n");
    EXPECT_EQ(read_file(trip.folder / "text/help/help.hlp"),
              fmt::format("FEN\nWet.\n{}\n$\n", end));
    EXPECT_FALSE(fs::exists(trip.folder / "misc"));
  }
}

TEST(Export, WhatTheLoaderIgnoredOrReplacedIsALoss) {
  TestWorld world;
  world.with("1.mob", mob(100) + "$\n").resets("M 0 100 1 100 25\n");
  EXPECT_THAT(Trip(world.folder().path(), ExportTarget::tba).report,
              testing::ContainsRegex("1.zon:4: warning: an extra number .* .left-out."));

  world.resets("").with("1.wld", "#100\nCaf\xe9~\n~\n1 0 0\nS\n$\n");
  const TempFolder folder;
  const tools::Report report = export_to(world.folder().path(), ExportTarget::tba, folder.path());
  EXPECT_EQ(report.status, tools::ExitStatus::failed);
  EXPECT_THAT(report.text, HasSubstr("--encoding [altered]"));
}

TEST(Export, JsonHasNamesNotNumbers) {
  TestWorld world;
  world.resets("M 0 100 1 100\nE 1 100 5 16\n")
      .with("1.wld", "#100\n\"Hall\"\\~\n~\n1 ad 8\nD4\n~\n~\n2 -1 100\nS\n$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100, "5 g an") + "A\n18 2\n$\n");
  const TempFolder folder;
  export_to(world.folder().path(), ExportTarget::json, folder / "world.json");
  const auto json = boost::json::parse(read_file(folder / "world.json"));
  const std::map<std::string, std::string> expected{
      {"/rooms/0/name", R"("\"Hall\"\\")"},
      {"/rooms/0/flags", R"(["dark","indoors"])"},
      {"/rooms/0/sector", R"("air")"},
      {"/rooms/0/exits/0/direction", R"("up")"},
      {"/rooms/0/exits/0/key", "null"},
      {"/mobs/0/flags", R"(["sentinel","mob"])"},
      {"/mobs/0/health", R"({"count":1,"sides":1,"bonus":5})"},
      {"/objects/0/wear", R"(["take","wield"])"},
      {"/objects/0/applies", R"([{"stat":"hitroll","amount":2}])"},
      {"/zones/0/lifespan_seconds", "600"},
      {"/zones/0/commands/1/slot", R"("wield")"},
      {"/quests", "[]"}};
  for (const auto& [pointer, value] : expected)
    EXPECT_EQ(serialize(json.at_pointer(pointer)), value);
}

TEST(Export, HarmsNothingThatIsThere) {
  const TestWorld world;
  const TempFolder& input = world.folder();
  const TempFolder other;
  other.write("notes", "mine");
  fs::create_directory_symlink(input.path(), other / "alias");
  const auto refused = [&](ExportTarget target, const std::string& output, const char* reason) {
    EXPECT_THAT([&] { export_to(input.path(), target, output); },
                ThrowsMessage<Failure>(HasSubstr(reason)));
  };
  refused(ExportTarget::tba, input.path(), "inside the world");
  refused(ExportTarget::tba, other / "alias/world/trg", "inside the world");
  refused(ExportTarget::tba, other.path(), "already there");
  refused(ExportTarget::tba, other / "notes", "already there");
  refused(ExportTarget::tba, other / "notes/below", "cannot write");
  refused(ExportTarget::json, input / "world/wld/1.wld", "a .json file");
  refused(ExportTarget::json, input / "world.toml", "a .json file");
  refused(ExportTarget::json, other / "absent/world.json", "No such file or directory");
  EXPECT_EQ(read_file(other / "notes"), "mine");
  EXPECT_EQ(read_file(input / "world/wld/1.wld"), room(100) + "$\n");
}

TEST(Export, AWriteThatFailsHalfwayLeavesNothing) {
  const TempFolder folder;
  const Files impossible{{"a/b", "file"}, {"a/b/c", "below a file"}};
  EXPECT_THROW(tools::fill_folder(folder.path(), impossible), Failure);
  EXPECT_THROW(tools::fill_folder(folder / "new", impossible), Failure);
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Export, TheCommandSaysWhatWasLostAndHowItWent) {
  const TempFolder folder;
  const RunResult moor = run_mudlark(
      {"export", project("tests/worlds/moor"), "--to", "tba", "--output", folder / "a"});
  EXPECT_EQ(moor.status, 0);
  EXPECT_THAT(
      moor.output,
      HasSubstr(
          "1.zon:7: warning: zone 1: a permanent affect has no equivalent in tbaMUD [left-out]"));

  TestWorld broken;
  broken.with("1.mob", "#100\nnewt~\n");
  const RunResult faulty = run_mudlark(
      {"export", broken.folder().path(), "--output", folder / "b.json", "--format", "json"});
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.output, HasSubstr(R"("code":"left-out")"));
  EXPECT_EQ(run_mudlark({"export", "--to", "circle", "--output", folder.path()}).status, 2);
}

}  // namespace
}  // namespace mudlark::test
