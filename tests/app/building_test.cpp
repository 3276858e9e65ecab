#include <csignal>
#include <filesystem>
#include <thread>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "formats/circle/lib.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"

// Building on a real server, and `mudlark zone`.
namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Stream log_in_as_owner(const LiveServer& server, const std::string& data) {
  Stream ada = server.log_in("Ada");
  run_mudlark({"admin", "grant", "ada", "owner", "--data", data});
  return ada;
}

// Each edit makes a room in one file, and an exit to it in another.
TEST(Building, AKillLeavesEachEditWholeOrAbsent) {
  Dice dice(21);
  for (int round = 0; round < 8; ++round) {
    TestWorld world;
    world.with("2.zon", "#2\nTwo~\n200 299 10 2\nS\n$\n").with("2.wld", room(200) + "$\n");
    const TempFolder data;
    const Arguments its_world{"--world", world.folder().path()};
    std::string told;
    {
      LiveServer server(data.path(), its_world);
      Stream ada = log_in_as_owner(server, data.path());
      ada.send("dig n 201\ndig e 202\ndig s 203\ndig w 204\ndig u 205\ndig d 206\n");
      told = ada.until("Saved as edit");
      std::this_thread::sleep_for(std::chrono::microseconds(dice.between(0, 60'000)));
      server.process.signal(SIGKILL);
      told += ada.until_closed();
    }
    const LiveServer server(data.path(), its_world);
    const circle::Lib& lib = world.load();
    const std::size_t kept = lib.rooms.size() - 2;
    SCOPED_TRACE(fmt::format("round {}: {} kept", round, kept));
    EXPECT_EQ(lib.rooms.find(100)->exits.size(), kept);
    EXPECT_THAT(told, Not(HasSubstr(fmt::format("Saved as edit {}", kept + 1))));
    server.log_in("Ada").ask("undo", fmt::format("undid edit {}:", kept));
  }
}

TEST(Building, CopiesTheStarterWorldAtItsFirstEditAndBacksItUp) {
  const auto starter = read_folder(project("content/starter"));
  const TempFolder data;
  {
    const LiveServer server(data.path());
    Stream ada = log_in_as_owner(server, data.path());
    ada.ask("redit 200", "Choice:");
    ada.ask("q", "Nothing was changed.");
    EXPECT_FALSE(std::filesystem::exists(data / "world"));
    ada.ask("rset 200 name The Edited Place", "Saved as edit 1");
    ada.ask("rset 201 name The Next Place", "Saved as edit 2");
  }
  EXPECT_EQ(read_folder(project("content/starter")), starter);

  const TempFolder other;
  ASSERT_EQ(run_mudlark({"admin", "backup", other / "backup", "--data", data.path()}).status, 0);
  ASSERT_EQ(run_mudlark({"admin", "restore", other / "backup", "--data", other / "data"}).status,
            0);
  const LiveServer server(other / "data");
  Stream ada = server.log_in("Ada");
  ada.ask("goto 200", "The Edited Place");
  ada.ask("undo", "undid edit 2");
}

TEST(Building, EditsAndBacksUpAWorldThatIsAlsoTheDataFolder) {
  TestWorld world;
  const std::string both = world.folder().path();
  const TempFolder other;
  {
    const LiveServer server(both, {"--world", both});
    Stream ada = log_in_as_owner(server, both);
    ada.ask("rset name The Edited Place", "Saved as edit 1");
    ASSERT_EQ(run_mudlark({"admin", "backup", other / "backup", "--data", both}).status, 0);
    ada.ask("rset name The Later Place", "Saved as edit 2");
  }
  EXPECT_THAT(read_file(other / "backup/edited-world/world/wld/1.wld"),
              HasSubstr("The Edited Place"));
  ASSERT_EQ(run_mudlark({"admin", "restore", other / "backup", "--data", both}).status, 0);
  EXPECT_THAT(read_file(both + "/world/wld/1.wld"), HasSubstr("The Later Place"));
}

/// What level 34 is shown, in a copy of the world.
std::string played(const TestWorld& world, const std::string& lines) {
  const TempFolder home;
  home.write("script", "/join Ada level=34\n" + lines);
  return run_mudlark({"play", "--world", world.folder().path(), "--script", home / "script"})
      .output;
}

TEST(Building, ACopyOfAWorldHasAllOfItsRuleset) {
  TestWorld world;
  world.with("ruleset.toml", "extends = 'circle'\ninclude = ['rules/more.toml']\n");
  world.folder().write("rules/more.toml", "name = 'Fenland'\n");
  EXPECT_THAT(played(world, "rset name The Edited Place\nlook\n"),
              AllOf(HasSubstr("Saved as edit 1"), Not(HasSubstr("not live"))));
}

TEST(Building, DeletingAnObjectTakesItsTriggersResetsAndNamesTheRulesThatNeedIt) {
  TestWorld world;
  world.with("1.obj", object(101) + object(102) + "$\n")
      .with("1.trg", "#100\nHum~\n1 g 100\n~\nhalt\n~\n$~\n")
      .with("world.toml", "newcomer.kit = [102]\n")
      .resets("O 0 101 1 100\nO 0 102 1 100\nT 1 1 100 100\n");
  const std::string seen = played(world, "oedit 102\nx\ny\nedits 1\n");
  EXPECT_THAT(seen, AllOf(HasSubstr("the newcomer's kit has it"), HasSubstr("T 1 1 100 100")));
}

TEST(ZoneCommand, AddsAClosedZoneAndNamesItInTheIndexes) {
  TestWorld world;
  world.folder().write("world/wld/index", "1.wld\r\n$\r\n");
  const std::string& path = world.folder().path();
  EXPECT_THAT(run_mudlark({"zone", "new", path, "--name", "Mill", "--builders", "Wren"}).output,
              HasSubstr("Zone 2 has the vnums from 200 to 299."));
  EXPECT_EQ(read_file(world.folder() / "world/wld/index"), "1.wld\r\n2.wld\r\n$\r\n");
  const circle::ZoneRecord& zone = world.load().zones.at(1);
  EXPECT_EQ(zone.name, "Mill");
  EXPECT_TRUE(zone.flags.has(circle::ZoneFlag::closed));

  const RunResult overlap = run_mudlark({"zone", "new", path, "--number", "3", "--bottom", "250"});
  EXPECT_NE(overlap.status, 0);
  EXPECT_THAT(overlap.output, HasSubstr("zone 2"));
}

TEST(ZoneCommand, ImportsAZoneUnderNewVnums) {
  TestWorld theirs;
  theirs
      .with("1.wld", room(100, "D0\n~\ndoor~\n1 100 101\nD1\n~\n~\n0 -1 900\n") + room(101) + "$\n")
      .with("1.mob", mob(100) + "T 100\n$\n")
      .with("1.obj", object(100) + "$\n")
      .with("1.shp", shop(100, 101, 100))
      .with(
          "1.trg",
          "#100\nGift~\n0 g 100\n~\n%load% obj 100\nif %actor.gold% > 101\n%teleport% %actor% "
          "101\nend\n%echo% A load of 120 bricks, at 150 coins.\n%at% 101 %load% obj 100\n~\n$~\n")
      .resets("M 0 100 1 101\nG 1 100 150\nD 0 100 0 2\n");
  const TempFolder shared;
  ASSERT_EQ(
      run_mudlark({"zone", "export", theirs.folder().path(), "1", "--output", shared / "zone"})
          .status,
      0);

  TestWorld ours;
  const RunResult result = run_mudlark({"zone", "import", ours.folder().path(), shared / "zone",
                                        "--number", "7", "--format", "json"});
  ASSERT_EQ(result.status, 0) << result.output;
  EXPECT_THAT(serialize(boost::json::parse(result.output).at("doubts")),
              AllOf(HasSubstr("900"), HasSubstr("%actor.gold% > 101")));

  const auto file = [&](const std::string& kind) {
    return read_file(ours.folder() / fmt::format("world/{0}/7.{0}", kind));
  };
  EXPECT_THAT(file("wld"), AllOf(HasSubstr("door~\n1 700 701\n"), HasSubstr("0 -1 -1\n"),
                                 HasSubstr("\n7 0 0\n")));
  EXPECT_THAT(file("zon"), HasSubstr("M 0 700 1 701\nG 1 700 150\nD 0 700 0 2\n"));
  EXPECT_THAT(file("mob"), HasSubstr("T 700\n"));
  EXPECT_THAT(file("trg"),
              HasSubstr("%load% obj 700\nif %actor.gold% > 101\n%teleport% %actor% 701\n"));
  EXPECT_THAT(file("trg"),
              HasSubstr("A load of 120 bricks, at 150 coins.\n%at% 701 %load% obj 700"));
  const circle::ShopRecord& store = ours.load().shops.at(0);
  EXPECT_EQ(std::tuple(store.vnum, store.keeper, store.rooms.at(0), store.products.at(0)),
            std::tuple(700, 700, 701, 700));
}

TEST(ZoneCommand, ExportsItsColourCodesAndListsItsBehaviours) {
  TestWorld world;
  world.with("world.toml", "colour_codes = '&'\nbehaviour = [{ kind = 'dump', rooms = 100 }]\n");
  const TempFolder shared;
  EXPECT_THAT(
      run_mudlark({"zone", "export", world.folder().path(), "1", "--output", shared / "zone"})
          .output,
      HasSubstr("room 100: a [[behaviour]] names it"));
  EXPECT_THAT(run_mudlark({"zone", "import", world.folder().path(), shared / "zone"}).output,
              AllOf(HasSubstr("Zone 2 has"), Not(HasSubstr("colour codes"))));
}

}  // namespace
}  // namespace mudlark::test
