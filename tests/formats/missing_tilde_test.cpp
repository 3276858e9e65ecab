#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "formats/world_comparison.hpp"
#include "support/worlds.hpp"

// A string that lacks its ~ must not swallow what follows it.
namespace mudlark::test {
namespace {

using namespace circle;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

auto missing_tilde_at(const char* place) {
  return AllOf(StartsWith(fmt::format("{}: error", place)), HasSubstr("[missing-tilde]"));
}

TEST(MissingTilde, ARecordsLastTextEndsAtTheNextRecord) {
  TestWorld world;
  const std::string label = "E\nlabel~\nIt is torn.\n";
  world.with("1.wld", room(100, label) + "T 1\n" + room(101) + "$~\n")
      .with("1.obj", object(100) + label + "A\n18 2\n" + object(101) + label + "$~\n")
      .with("1.trg", "#1\nOne~\n2 g 100\n~\nwait 1\n#2\nTwo~\n2 g 100\n~\nwait 2\n#99999\n$~\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(),
              ElementsAre(missing_tilde_at("1.obj:11"), missing_tilde_at("1.obj:24"),
                          missing_tilde_at("1.trg:5"), missing_tilde_at("1.trg:10"),
                          missing_tilde_at("1.wld:8")));
  ASSERT_EQ(lib.rooms.size() + lib.objects.size() + lib.triggers.size(), 6);
  EXPECT_EQ(lib.rooms.find(100)->extras.at(0).text, "It is torn.\n");
  EXPECT_THAT(lib.rooms.find(100)->triggers, ElementsAre(1));
  for (const ObjectRecord& pebble : lib.objects)
    EXPECT_EQ(pebble.extras.at(0).text, "It is torn.\n");
  EXPECT_THAT(lib.objects.find(100)->applies, ElementsAre(Apply{Stat::hit_roll, 2}));
  EXPECT_EQ(lib.triggers.find(1)->body, "wait 1\n");
  EXPECT_EQ(lib.triggers.find(2)->body, "wait 2\n");
}

TEST(MissingTilde, AnExtraDescriptionEndsAtTheNextSection) {
  TestWorld world;
  world.with("1.wld",
             room(100, "E\nrug~\nRed.\nE\nmat~\nSoft.\nD1\nA door.\n~\n~\n0 -1 100\n") + "$\n");
  const RoomRecord& hall = *world.load().rooms.find(100);
  EXPECT_THAT(world.findings(),
              ElementsAre(missing_tilde_at("1.wld:8"), missing_tilde_at("1.wld:11")));
  ASSERT_EQ(hall.extras.size(), 2);
  EXPECT_EQ(hall.extras[0].text, "Red.\n");
  EXPECT_EQ(hall.extras[1].text, "Soft.\n");
  EXPECT_EQ(hall.exit(Direction::east)->description, "A door.\n");
}

TEST(MissingTilde, IsFoundWhenTheNextRecordLacksOneToo) {
  TestWorld world;
  std::string next = object(101);
  next.erase(next.find('~'), 1);
  world.with("1.obj", object(100) + "E\nlabel~\nIt is torn.\n" + next + object(102) + "$\n");
  EXPECT_TRUE(world.load().objects.contains(102));
  EXPECT_THAT(world.findings(),
              ElementsAre(HasSubstr("error: object 100"), HasSubstr("error: object 101")));
}

TEST(MissingTilde, TextMayLookLikeStructure) {
  TestWorld world;
  const std::string sign = "Rules:\n#1\nNo running.\n#2 No diving.\n$\nE\nS\n";
  world
      .with("1.wld",
            room(100, "D0\nBlock\nS\n#5\nMill Lane~\n~\n0 -1 101\nE\nsign~\n" + sign + "~\n") +
                room(101) + "$\n")
      .with("1.obj", object(100) + "E\nsign~\n" + sign + "~\n" + object(101) + "$\n");
  const Lib& lib = world.load();
  EXPECT_THAT(world.findings(), IsEmpty());
  EXPECT_EQ(lib.rooms.find(100)->exits.at(0).description, "Block\nS\n#5\nMill Lane");
  EXPECT_EQ(lib.rooms.find(100)->extras.at(0).text, sign);
  EXPECT_EQ(lib.objects.find(100)->extras.at(0).text, sign);
}

/// Takes out each ~ in turn. Either nothing changes, or there is an error and only the record that
/// had the ~ is any different.
void remove_each_tilde(const std::string& kind, const std::string& text) {
  const TempFolder folder;
  const auto load = [&](const std::string& variant, Diagnostics& diagnostics) {
    folder.write("1." + kind, variant);
    return load_lib(folder / ("1." + kind), {}, diagnostics);
  };
  Diagnostics clean;
  const auto whole = load(text, clean);
  ASSERT_EQ(clean.count(Severity::error), 0) << text;

  for (auto at = text.find('~'); at != std::string::npos; at = text.find('~', at + 1)) {
    // One in the middle of a line is tbaMUD's text.
    if (at + 1 < text.size() && text[at + 1] != '\n') continue;
    Diagnostics diagnostics;
    const auto changed = differences(*whole, *load(std::string(text).erase(at, 1), diagnostics));
    if (changed.empty()) continue;
    std::string_view header = std::string_view(text).substr(text.rfind("\n#", at) + 1);
    const int vnum = std::stoi(std::string(take_line(header).substr(1)));
    SCOPED_TRACE(fmt::format("{} {}, before: {}", kind, vnum, text.substr(at, 60)));
    EXPECT_GT(diagnostics.count(Severity::error), 0);
    EXPECT_THAT(changed, ElementsAre(testing::EndsWith(fmt::format(" {}", vnum))));
  }
}

/// As many whole records as fit in a few kilobytes.
std::string first_records(const std::string& path) {
  const std::string text = read_file(path);
  const std::size_t end = text.find("\n#", 4000);
  return end == std::string::npos ? text : text.substr(0, end) + "\n$~\n";
}

TEST(MissingTilde, WhicheverIsRemovedNothingGoesWithoutAnError) {
  for (const char* file :
       {"starter/world/wld/2.wld", "starter/world/mob/2.mob", "starter/world/obj/2.obj",
        "starter/world/shp/2.shp", "starter/world/trg/2.trg", "starter/world/qst/2.qst"}) {
    const std::string path = project("content/") + file;
    remove_each_tilde(path.substr(path.size() - 3), first_records(path));
  }
}

TEST(MissingTilde, NorInTheStockWorlds) {
  NEEDS_CORPUS();
  for (const char* file :
       {"circle31/lib/world/wld/31.wld", "circle31/lib/world/mob/30.mob",
        "circle31/lib/world/obj/30.obj", "circle31/lib/world/shp/30.shp", "circle220/30.shp",
        "tbamud/lib/world/wld/31.wld", "tbamud/lib/world/mob/30.mob", "tbamud/lib/world/obj/30.obj",
        "tbamud/lib/world/trg/30.trg", "tbamud/lib/world/qst/1.qst"}) {
    const std::string path = corpus(file);
    remove_each_tilde(path.substr(path.size() - 3), first_records(path));
  }
}

}  // namespace
}  // namespace mudlark::test
