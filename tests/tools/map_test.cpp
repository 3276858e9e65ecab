#include "tools/map/map.hpp"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string drawn(const TestWorld& world, std::optional<int> zone) {
  const TempFolder folder;
  const std::string output = folder / (zone ? "map.svg" : "map.html");
  Diagnostics diagnostics;
  tools::draw_map({world.folder().path(), {}, project("content")}, {zone, output}, diagnostics);
  return read_file(output);
}

/// The map itself, without the styles before it and the key after it.
std::string elements_of(const std::string& sheet) {
  const std::size_t start = sheet.find("</style>");
  return sheet.substr(start, sheet.rfind("<svg") - start);
}

/// Read as a browser would: up to the first end tag.
boost::json::value world_in(const std::string& page) {
  const std::size_t start = page.find('>', page.find("id=\"world\"")) + 1;
  return boost::json::parse(page.substr(start, page.find("</script", start) - start));
}

std::string exit_to(int direction, int to, int door = 0) {
  return fmt::format("D{}\n~\n~\n{} -1 {}\n", direction, door, to);
}

TEST(Map, ShowsDoorsStairsOneWaysMovingExitsAndOtherZones) {
  TestWorld world;
  world.with("world.toml", "[files.'1.zon']\ndialect = 'darkover'\n")
      .with("1.zon",
            "#1\nOne~\n199 4 2 0\nD 0 100 1 2\nD 0 101 3 4\nY 0 101 2 100\nY 0 101 2 104\nS\n$\n")
      .with("2.zon", "#2\nThe Fens~\n200 299 10 2\nS\n$\n")
      .with("1.wld",
            room(100, exit_to(0, 102) + exit_to(1, 101, 1) + exit_to(3, 200) + exit_to(4, 103)) +
                room(101, exit_to(3, 100, 1)) + room(102) + room(104) + room(103, exit_to(5, 100)) +
                room(200, exit_to(1, 100)) + "$\n");
  const std::string map = elements_of(drawn(world, 1));
  for (const char* part :
       {"door locked'", "door closed secret'", "link secret'", "'arrow'", ">1 up<", ">▲103<",
        ">▼100<", "class='signpost' data-room='200'", ">The Fens<"}) {
    EXPECT_THAT(map, HasSubstr(part));
  }
  EXPECT_THAT(map, AllOf(HasSubstr("link shifting'"), HasSubstr("shifting' data-room='100'"),
                         Not(HasSubstr(">Room 200<"))));
  EXPECT_THAT(elements_of(drawn(world, 2)),
              Not(testing::AnyOf(HasSubstr("door"), HasSubstr("arrow"))));
}

TEST(Map, AZoneWithNoRoomForASignpostIsNamedBelow) {
  TestWorld world;
  world.with("2.zon", "#2\nThe Fens~\n200 299 10 2\nS\n$\n")
      .with("1.wld", room(100, exit_to(1, 200) + exit_to(2, 101)) + room(101, exit_to(1, 102)) +
                         room(102, exit_to(0, 103)) + room(103) + room(200) + "$\n");
  EXPECT_THAT(elements_of(drawn(world, 1)),
              AllOf(HasSubstr(">is in The Fens<"), Not(HasSubstr("signpost"))));
}

TEST(Map, TheAtlasKnowsWhatLoadsWhere) {
  TestWorld world;
  world.resets("M 0 100 2 100\nG 1 100 9\nP 1 101 9 100\nM 0 100 2 100\nO 0 101 0 100\n")
      .with("1.wld", "#100\n@RRed@n @[F123]hall@*~\n~\n1 0 0 0 0 1\nS\n$\n")
      .with("1.mob", mob(100) + "$\n")
      .with("1.obj", object(100) + object(101) + "$\n");
  const std::string page = drawn(world, std::nullopt);
  const auto hall = world_in(page).at("rooms").at(0);
  EXPECT_EQ(hall.at("name"), "Red hall@");
  EXPECT_EQ(serialize(hall.at("mobs")), R"([{"vnum":100,"count":2}])");
  EXPECT_EQ(serialize(hall.at("items")),
            R"([{"vnum":100,"count":1,"carrier":100,"container":null},)"
            R"({"vnum":101,"count":1,"carrier":null,"container":100}])");
  EXPECT_THAT(page,
              AllOf(HasSubstr("default-src 'none'"), Not(ContainsRegex("(src|href)=\"[^#]"))));
}

TEST(Map, BuildersTextStaysText) {
  const std::string text = "</script><b a='\"&amp;]]><!--@script-->{}";
  TestWorld world;
  world.with("world.toml", fmt::format("name = '''{}'''\n", text))
      .with("1.zon", fmt::format("#1\n{0}~\n{0}~\n100 199 10 2\nS\n$\n", text))
      .with("2.zon", fmt::format("#2\n{}~\n200 299 10 2\nS\n$\n", text))
      .with("1.wld",
            fmt::format("#100\n{0}\x1B\uFFFF~\n{0}~\n1 0 0\n{1}S\n#200\n{0}~\n~\n1 0 0\nS\n$\n",
                        text, exit_to(0, 200) + exit_to(1, 100)))
      .with("1.obj", fmt::format("#100\n{0}~\n{0}~\n{0}~\n~\n12 0 a\n0 0 0 0\n1 1 0\n$\n", text));

  std::istringstream sheet(drawn(world, 1));
  boost::property_tree::ptree xml;
  read_xml(sheet, xml);
  EXPECT_EQ(xml.get<std::string>("svg.title"), text);
  EXPECT_THAT(sheet.str(), Not(ContainsRegex("<b |</script|<!--|]]>|\x1B|\uFFFF")));

  const std::string page = drawn(world, std::nullopt);
  EXPECT_THAT(page, Not(ContainsRegex("<b |<!--")));
  const auto json = world_in(page);
  for (const char* pointer : {"/rooms/0/text", "/zones/0/builders", "/items/0/name"}) {
    EXPECT_EQ(json.at_pointer(pointer), text.c_str());
  }
  // This alone is put into the page as markup.
  EXPECT_THAT(std::string(json.at_pointer("/zones/0/map/elements").as_string()),
              AllOf(HasSubstr("&lt;/script&gt;"), Not(ContainsRegex("<b |</script|<!--"))));
}

TEST(Map, TheCommandExplainsItsRefusals) {
  TestWorld world;
  world.with("2.zon", "#2\nBare~\n200 299 10 2\nS\n$\n");
  const TempFolder folder;
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"map", "--zone", "9999", "--output", folder / "a.svg"}, "there is no zone 9999"},
      {{"map", "--output", folder / "a.svg"}, ".svg file with --zone"},
      {{"map", "--zone", "2", "--output", folder / "a.wld"}, ".svg file with --zone"},
      {{"map", world.folder().path(), "--zone", "2", "--output", folder / "a.svg"}, "has no rooms"},
      {{"map", project("tests/worlds/moor/wld/1.wld"), "--output", folder / "a.html"},
       "nothing to draw"},
      {{"map", "--output", folder / "absent/a.html"}, "cannot write"}};
  for (const auto& [arguments, reason] : cases) {
    const RunResult ran = run_mudlark(arguments);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.output, HasSubstr(reason));
  }
  EXPECT_EQ(run_mudlark({"map", "--zone", "2", "--output", folder / "town.SVG"}).status, 0);
}

TEST(Map, ShowsNamesWithoutAnyOfTheWorldsColourCodes) {
  TestWorld world;
  world.with("world.toml", "colour_codes = '&'\n")
      .with("1.wld", "#100\n&RRed Hall&n~\n~\n1 0 0\nS\n$\n");
  EXPECT_THAT(elements_of(drawn(world, 1)), HasSubstr("<title>Red Hall</title>"));
}

}  // namespace
}  // namespace mudlark::test
