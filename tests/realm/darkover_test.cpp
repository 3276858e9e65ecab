#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "realm/ticks/resets.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"
#include "tools/simulate/simulate.hpp"
#include "tools/simulate/stand_ins.hpp"

// Darkover's zone language, on zones of our own and on the examples in its builders' document.
namespace mudlark::test {
namespace {

using namespace realm;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const ReadOptions as_darkover{.dialect = Dialect::darkover};

/// A zone file alone, with stand-ins for all that it names.
class Darkover : public testing::Test {
 protected:
  std::string write(std::string_view commands, std::string_view header = "199 40 2 0") const {
    folder.write("1.zon", fmt::format("#1\nOne~\n{}\n{}S\n#99999\n$~\n", header, commands));
    return folder / "1.zon";
  }

  void load(const std::string& path, const ReadOptions& read_options = as_darkover) {
    Diagnostics diagnostics;
    world.reset();
    lib = load_lib(path, read_options, diagnostics);
    findings.clear();
    for (const Diagnostic& one : diagnostics.sorted()) findings.push_back(format_diagnostic(one));
    tools::add_stand_ins(*lib);
    world = std::make_unique<World>(*lib, prose, dice, timers, undo);
  }

  /// Returns how many commands succeeded.
  int again() const {
    int done = 0;
    reset_zone(*world, world->zones[0],
               [&](const ResetStep& step) { done += step.outcome == Outcome::done ? 1 : 0; });
    return done;
  }

  int run(std::string_view commands) {
    load(write(commands));
    return again();
  }

  int example(const std::string& name) {
    load(corpus("darkover/" + name + ".zon"));
    return again();
  }

  /// Oldest first.
  std::vector<const Character*> mobs(Vnum vnum, Vnum room = no_vnum) const {
    std::vector<const Character*> found;
    world->characters().each([&](const Character& mob) {
      if (mob.record->vnum == vnum && (room == no_vnum || mob.room->vnum() == room))
        found.push_back(&mob);
    });
    return found;
  }

  void kill(const Character& mob) const {
    for (const Object* item : mob.belongings()) world->move(*item, *mob.room);
    world->destroy(mob);
  }

  static boost::json::value simulated(const std::string& path, tools::SimulateOptions options) {
    Diagnostics diagnostics;
    options.format = tools::OutputFormat::json;
    options.stand_ins = true;
    return boost::json::parse(tools::simulate({path, as_darkover}, options, diagnostics).text);
  }

  /// In whole percent, to the nearest five.
  static std::vector<int> odds(const std::string& path) {
    const auto report = simulated(path, {.runs = 4000});
    std::vector<int> all;
    for (const auto& load : report.at("loads").as_array())
      all.push_back(5 * static_cast<int>(std::lround(load.at("odds").to_number<double>() * 20)));
    return all;
  }

  TempFolder folder;
  Dice dice{1};
  Prose prose;
  Timers timers{{}};
  UndoLog undo;
  std::unique_ptr<Lib> lib;
  std::unique_ptr<World> world;
  std::vector<std::string> findings;
};

TEST_F(Darkover, Header) {
  load(write("", "150 40 1 1"));
  EXPECT_EQ(std::pair(lib->zones[0].bottom, lib->zones[0].top), std::pair(100, 150));
  EXPECT_EQ(lib->zones[0].lifespan, 3000s);
  EXPECT_TRUE(lib->zones[0].flags.has(ZoneFlag::closed));
  load(write("", "199 0 2"));
  EXPECT_EQ(lib->zones[0].lifespan, 75s);
  EXPECT_TRUE(lib->zones[0].flags.empty());
}

TEST_F(Darkover, LimitsByRoom) {
  run("N 0 1 1 100\nN 0 1 1 101\nO 0 1 9 100\nO 0 1 9 100\nU 0 2 2 100\nU 0 2 2 101\n");
  kill(*mobs(1, 101).at(0));
  again();
  again();
  EXPECT_EQ(mobs(1, 100).size() + 10 * mobs(1, 101).size(), 11);
  EXPECT_EQ(world->object_count(1), 1);
  EXPECT_EQ(world->object_count(2), 4);
}

TEST_F(Darkover, FollowersAndMounts) {
  EXPECT_EQ(run("F 0 2 9 0\nM 0 1 1 100\nF 1 3 9 7\nT 1 2 1 0\nF 1 3 9 1\nG 1 1 1\nT 1 2 1 0\n"),
            5);
  const Character& guard = *mobs(2, 100).at(0);
  EXPECT_EQ(guard.leader, mobs(1)[0]->id);
  EXPECT_EQ(mobs(1)[0]->riding(), mobs(3)[0]);
  EXPECT_EQ(guard.riding(), mobs(3)[1]);
  EXPECT_EQ(guard.riding()->inventory.size(), 1);
}

TEST_F(Darkover, SlotsAreItsOwnUnlessCirclesAreChosen) {
  const std::string path =
      write("M 0 1 1 100\nE 1 1 9 9\nE 1 2 9 13\nE 1 3 9 16\nE 1 4 9 9\nG 1 5 9\n");
  load(path);
  EXPECT_EQ(again(), 4) << "a full slot fails";
  EXPECT_TRUE(mobs(1)[0]->worn(Slot::trinket) && mobs(1)[0]->worn(Slot::jewelry) &&
              mobs(1)[0]->worn(Slot::right_wrist));
  load(path, {.dialect = Dialect::darkover, .slots = Dialect::circle});
  again();
  EXPECT_EQ(mobs(1)[0]->worn(Slot::wield)->vnum(), 3);
}

TEST_F(Darkover, ACommandThatFindsNoMobTriesAgainNextTime) {
  run("M 0 1 1 100\nG 0 1 9\n");
  EXPECT_EQ(again(), 0);
  world->destroy(*mobs(1)[0]);
  EXPECT_EQ(again(), 2);
}

TEST_F(Darkover, ChancesMultiplyAndBlocksKeepThemApart) {
  EXPECT_THAT(
      odds(write(
          "M 0 1 1 100\nR 1 50\nE 1 1 9 1\nR 1 50\nE 1 2 9 2\nR 0 0\nG 1 3 9\nR 0 100\nG 1 4 9\n")),
      ElementsAre(100, 50, 25, 0, 100));
  EXPECT_THAT(
      odds(write("R 0 80\nM 1 1 1 100\nJ 0 -1\nR 1 50\nR 1 50\nE 1 1 9 1\nE 1 2 0 2\nE 1 3 9 3\n"
                 "R 1 0\nJ 0 -1\nG 1 4 9\n")),
      ElementsAre(80, 20, 0, 80, 80));
}

TEST_F(Darkover, Months) {
  const std::string path = write("C 0 2 7\nM 1 1 1 100\nC 0 7 2\nM 1 2 1 100\n");
  for (int month = 0; month < 17; ++month) {
    const auto loaded = simulated(path, {.month = month}).at("mobs").as_object();
    EXPECT_EQ(loaded.size(), 1);
    EXPECT_TRUE(loaded.contains(month >= 2 && month <= 7 ? "1" : "2")) << month;
  }
}

TEST_F(Darkover, AffectsRepeatOnlyWithNoSpell) {
  EXPECT_EQ(run("M 0 1 1 100\nA 1 0 1 2\nA 1 0 1 2\nA 1 9 19 3\nA 1 9 19 3\nA 1 9 77 3\n"), 6);
  EXPECT_EQ(mobs(1)[0]->stat(Stat::strength), 15);
  EXPECT_EQ(mobs(1)[0]->stat(Stat::damage_roll), 3);
}

TEST_F(Darkover, APurgedMobIsNoLongerCurrent) {
  EXPECT_EQ(run("M 0 1 1 100\nG 1 1 9\nO 0 2 9 100\nX 0 0 100\nX 0 100 100\nG 1 3 9\nF 0 2 9 0\n"),
            4);
  EXPECT_EQ(world->characters().size() + world->objects().size(), 0);
}

TEST_F(Darkover, AnExitIsMovedOneWayAndKeepsItsDoor) {
  run("D 0 100 0 2\nY 0 100 0 101\nY 0 100 5 101\nY 0 100 0 102\n");
  const Exit& north = *world->room(100)->exit(Direction::north);
  EXPECT_TRUE(north.locked && north.to == world->room(102));
  EXPECT_EQ(world->room(100)->beyond(Direction::down), world->room(101));
  EXPECT_TRUE(world->room(101)->exits.empty());
}

TEST_F(Darkover, EachMistakeIsAnErrorAtItsLine) {
  for (const char* line : {"M 0 1 1", "R 0 101", "C 0 0 17", "E 1 1 1 18", "D 0 100 0 7", "Q 0 1",
                           "J 0 -1", "X 0 -1 100"}) {
    load(write(fmt::format("* fine\n{}\n", line)));
    EXPECT_THAT(findings, ElementsAre(HasSubstr("1.zon:5: error"))) << line;
  }
  load(write("J 0 -1\nG 1 1 1\nJ 0 -1\n"));
  EXPECT_THAT(findings, ElementsAre(AllOf(HasSubstr("1.zon:5: error"), HasSubstr("[bad-block]"))));
}

TEST_F(Darkover, TheWrongDialectIsNamed) {
  for (const auto& [commands, header] : {std::pair{"", "199 40 2 0"},
                                         {"N 0 1 1 100\n", "199 5 2"},
                                         {"R 1 45\n", "199 5 2"},
                                         {"", "199 5 2"}}) {
    load(write(commands, header), {});
    EXPECT_THAT(findings, Contains(HasSubstr("--dialect darkover")));
  }
  for (const auto& [commands, header] :
       {std::pair{"", "100 199 10 2"}, {"R 0 3001 3010\n", "199 5 2"}}) {
    load(write(commands, header));
    EXPECT_THAT(findings, Contains(HasSubstr("--dialect circle")));
  }
}

TEST_F(Darkover, ALoadIsExplained) {
  const auto report = simulated(write("M 0 1 1 100\nG 1 5 1\nG 1 6 9\nR 0 0\nG 1 6 9\n"),
                                {.resets = 2, .explain = "object:6"});
  std::vector<std::string> reasons;
  for (const auto& line : report.at("explanation").as_array())
    reasons.emplace_back(line.at("reason").as_string());
  EXPECT_THAT(reasons, ElementsAre("", HasSubstr("line 7, where the roll"),
                                   HasSubstr("line 4, where the world has 1 of mob 1"),
                                   HasSubstr("line 7")));
}

TEST_F(Darkover, Woodhelm) {
  NEEDS_CORPUS();
  EXPECT_EQ(example("woodhelm"), 150);
  EXPECT_EQ(lib->zones[0].lifespan, 375s);
  EXPECT_EQ(again(), 7);
  EXPECT_EQ(std::pair(world->characters().size(), world->objects().size()), std::pair(79UL, 64UL));

  // clang-format off
  const std::map<Vnum, std::multiset<Vnum>> places{
    {0, {11}}, {1, {26}}, {2, {50}}, {3, {76}}, {4, {9}}, {5, {23}}, {6, {47}}, {7, {74}}, {8, {5}},
    {9, {43}}, {10, {14}}, {11, {1, 1, 1, 1, 58, 58, 58, 58, 3, 3, 15, 15, 37, 37, 38, 38, 42, 42}},
    {13, {80, 82, 86, 87, 90}}, {14, {64}}, {15, {97, 97, 97, 97, 18, 18, 34, 34, 45, 45}},
    {16, {15, 37, 38, 40, 59, 60, 61, 62, 78, 79}}, {17, {71, 71}}, {18, {8, 20, 30, 33, 46}},
    {19, {12}}, {20, {97}}, {21, {1, 7, 11, 17, 23, 29, 35, 41, 47, 53, 59, 65, 73, 79, 85}}};
  const std::map<std::string, int> holdings{
    {"floor 12397", 2}, {"floor 12304", 1}, {"floor 12392", 1}, {"12308 carries", 10},
    {"12309 carries", 2}, {"12310 carries", 14}, {"12311 right wrist 12308", 18},
    {"12314 right wrist 12312", 1}, {"12316 left wrist 12310", 10}, {"12318 left wrist 12310", 5}};
  // clang-format on
  std::map<Vnum, std::multiset<Vnum>> found;
  world->characters().each([&](const Character& mob) {
    found[mob.record->vnum - 12300].insert(mob.room->vnum() - 12300);
  });
  EXPECT_EQ(found, places);
  std::map<std::string, int> held;
  world->objects().each([&](const Object& item) {
    const std::string how =
        item.slot ? fmt::format("{} {}", circle::stock_ruleset()->name_of(*item.slot), item.vnum())
                  : "carries";
    ++held[item.room ? fmt::format("floor {}", item.room->vnum())
                     : fmt::format("{} {}", item.carrier.get()->record->vnum, how)];
  });
  EXPECT_EQ(held, holdings);

  const auto report = simulated(corpus("darkover/woodhelm.zon"), {});
  std::string doors;
  for (const auto& door : report.at("doors").as_array()) {
    doors +=
        fmt::format("{} {} {}, ", door.at("room").as_int64(),
                    door.at("direction").as_string().c_str(), door.at("state").as_string().c_str());
  }
  EXPECT_EQ(doors,
            "12309 north closed, 12310 south closed, 12347 north closed, 12348 south closed, "
            "12374 west closed, 12375 east closed, 12386 east locked, ");
}

TEST_F(Darkover, WoodhelmAfterDeaths) {
  NEEDS_CORPUS();
  example("woodhelm");
  for (const Character* guard : mobs(12311, 12337)) kill(*guard);
  EXPECT_EQ(again(), 11);
  EXPECT_EQ(std::pair(mobs(12311, 12301).size(), mobs(12311, 12337).size()), std::pair(6UL, 0UL));
  EXPECT_EQ(world->object_count(12308), 20);

  example("woodhelm");
  world->characters().each([&](const Character& mob) { kill(mob); });
  EXPECT_EQ(again(), 137);
  EXPECT_EQ(std::pair(world->characters().size(), world->objects().size()), std::pair(79UL, 115UL));
  for (const auto& [vnum, count] : {std::pair{12308, 28}, {12310, 30}, {3041, 2}, {12312, 1}})
    EXPECT_EQ(world->object_count(vnum), count);
}

TEST_F(Darkover, TheExampleOfFollowers) {
  NEEDS_CORPUS();
  EXPECT_EQ(example("example-f"), 6);
  const std::vector riders{mobs(123, 100).at(0), mobs(124, 100).at(0), mobs(124, 100).at(1)};
  for (std::size_t i = 0; i < riders.size(); ++i) {
    EXPECT_EQ(riders[i]->riding(), mobs(125, 100).at(i));
    EXPECT_EQ(riders[i]->leader.get(), i == 0 ? nullptr : riders[0]);
  }
  kill(*riders[1]);
  EXPECT_EQ(again(), 0);
  kill(*riders[0]);
  EXPECT_EQ(again(), 1);
}

TEST_F(Darkover, TheExamplesOfChanceBlocksAndAffects) {
  NEEDS_CORPUS();
  EXPECT_THAT(odds(corpus("darkover/example-r.zon")), ElementsAre(100, 100, 45));
  EXPECT_THAT(odds(corpus("darkover/example-j.zon")), ElementsAre(100, 45, 100));
  for (const char* name : {"example-r", "example-j", "example-a"}) {
    example(name);
    for (int more = 0; more < 4; ++more) again();
    EXPECT_EQ(mobs(2500).size(), 3);
    EXPECT_LE(world->object_count(2501), 3);
  }
  for (const Character* mob : mobs(2500)) {
    EXPECT_EQ(mob->affects.size(), 5);
    EXPECT_THAT((std::array{mob->stat(Stat::strength), mob->stat(Stat::save_spell),
                            mob->stat(Stat::hit_roll), mob->stat(Stat::damage_roll)}),
                ElementsAre(16, -10, 2, 2));
  }
}

}  // namespace
}  // namespace mudlark::test
