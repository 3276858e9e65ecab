#include <csignal>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "realm/loading/world_identity.hpp"
#include "support/old_games.hpp"
#include "support/program.hpp"
#include "support/test_realm.hpp"
#include "support/worlds.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;

/// Rooms from 100 on, each with an object of its vnum. The first `renamed` have other names.
void build(TestWorld& world, int size, int renamed = 0) {
  std::string rooms;
  std::string objects;
  for (int i = 0; i < size; ++i) {
    const std::string word =
        fmt::format("{}{:c}{:c}", i < renamed ? "new" : "old", 'a' + i / 26, 'a' + i % 26);
    rooms += fmt::format("#{}\nThe {} room~\nPlain.\n~\n1 0 0\nS\n", 100 + i, word);
    objects += fmt::format("#{0}\n{1}~\nan {1}~\nIt is here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n",
                           100 + i, word);
  }
  world.with("1.wld", rooms + "$\n").with("1.obj", objects + "$\n");
}

class OwnWorld : public testing::Test {
 protected:
  OwnWorld() {
    build(world, 50);
    game = std::make_unique<TestRealm>(world.folder().path());
    game->join("Root", {.level = 34});
  }

  bool accepts(TestWorld& other) const {
    return !realm::world_mismatch(game->sandbox().hub().ledger, other.load(),
                                  other.folder().path());
  }

  TestWorld world;
  std::unique_ptr<TestRealm> game;
};

TEST_F(OwnWorld, MayBeMovedGrownCutDownOrHalfRewritten) {
  TestWorld moved;
  for (const auto& [size, renamed] : {std::pair{50, 0}, {99, 0}, {3, 0}, {50, 25}}) {
    build(moved, size, renamed);
    EXPECT_TRUE(accepts(moved)) << size << " rooms, " << renamed << " renamed";
  }
}

TEST_F(OwnWorld, IsNotOneWhoseVnumsMostlyMeanOtherThingsEvenInTheSameFolder) {
  build(world, 50, 26);
  EXPECT_FALSE(accepts(world));
  EXPECT_THAT(game->type("Root", "reload"), AllOf(HasSubstr("not reloaded"), HasSubstr("only 48")));
}

TEST_F(OwnWorld, MayChangeAltogetherByDegrees) {
  for (const int renamed : {20, 40, 50}) {
    build(world, 50, renamed);
    EXPECT_THAT(game->type("Root", "reload"), HasSubstr("is reloaded"));
  }
}

TEST(WorldGuard, RefusesAnotherWorldUntilTheOperatorSaysThatItIsMeant) {
  TestWorld world;
  build(world, 5);
  const TempFolder data;
  const auto stop = [](LiveServer& server) {
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
  };
  LiveServer empty(data.path());
  stop(empty);  // With no characters, the data belongs to no world yet.
  LiveServer own(data.path(), {"--world", world.folder().path()});
  own.log_in("Ada");
  stop(own);

  for (const Arguments& how : {Arguments{"--check"}, Arguments{"--port=0", "--web-port=0"}}) {
    Arguments arguments{"serve", "--data", data.path()};
    arguments.insert(arguments.end(), how.begin(), how.end());
    const RunResult refused = run_mudlark(arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.output,
                AllOf(HasSubstr(world.folder().path()), HasSubstr("mudlark admin set-world")));
  }
  EXPECT_EQ(
      run_mudlark({"admin", "set-world", project("content/starter"), "--data", data.path()}).status,
      0);
  EXPECT_EQ(run_mudlark({"serve", "--check", "--data", data.path()}).status, 0);
}

TEST(WorldGuard, AnImportRecordsItsWorldAndIsRefusedAnother) {
  TestWorld own;
  TestWorld other;
  build(own, 5);
  build(other, 5, 5);  // It has the same vnums, so only a sample can tell the two apart.
  TbaLib lib;
  lib.add("Wren", "Room: 100\n", "#101\n\n");
  const TempFolder data;
  const auto status = [&](Arguments arguments, const TestWorld& world) {
    arguments.insert(arguments.end(), {"--data", data.path(), "--world", world.folder().path()});
    return run_mudlark(arguments).status;
  };
  ASSERT_EQ(status({"admin", "import", lib.path()}, own), 0);
  EXPECT_EQ(status({"serve", "--check"}, own), 0);
  EXPECT_EQ(status({"serve", "--check"}, other), 2);
  EXPECT_EQ(status({"admin", "import", lib.path(), "--dry-run"}, other), 2);
  EXPECT_EQ(status({"admin", "import", lib.path()}, other), 2);
  EXPECT_EQ(status({"admin", "import", lib.path()}, own), 0);
}

TEST(WorldGuard, JudgesAnImportThatHadNoWorldByItsItems) {
  TestWorld own;
  build(own, 5);
  TestWorld other;
  other.with("1.wld", room(150) + "$\n");
  TbaLib lib;
  lib.add("Wren", "Room: 100\n", "#101\n\n");
  const TempFolder data;
  ASSERT_EQ(run_mudlark({"admin", "import", lib.path(), "--data", data.path()}).status, 0);
  const auto check = [&](const TestWorld& world) {
    const std::string path = world.folder().path();
    return run_mudlark({"serve", "--check", "--data", data.path(), "--world", path}).status;
  };
  EXPECT_EQ(check(own), 0);
  EXPECT_EQ(check(other), 2);
}

TEST(WorldGuard, SeesRoomsNamesWithoutTheirColoursFromEveryCommand) {
  TestWorld world;
  world.with("1.wld", "#100\n@gThe Green@n~\nPlain.\n~\n1 0 0\nS\n$\n")
      .with("world.toml", "colour_codes = '@'\n");
  const TempFolder moved;
  moved.copy(world.folder().path());
  const TempFolder data;
  data.copy(project("tests/data/format-1"));
  ASSERT_EQ(
      run_mudlark({"admin", "set-world", world.folder().path(), "--data", data.path()}).status, 0);
  EXPECT_EQ(
      run_mudlark({"serve", "--check", "--data", data.path(), "--world", moved.path()}).status, 0);
}

TEST(WorldGuard, JudgesDataWithNoSampleByItsCharacters) {
  const TempFolder data;
  data.copy(project("tests/data/format-1"));
  const auto check = [&](const std::string& world) {
    return run_mudlark({"serve", "--check", "--data", data.path(), "--world", world}).status;
  };
  EXPECT_EQ(check(data / "world"), 0);
  TestWorld other;
  other.with("1.wld", room(150) + "$\n");
  EXPECT_EQ(check(other.folder().path()), 2);
  other.with("1.wld", room(100) + room(101) + "$\n");
  EXPECT_EQ(check(other.folder().path()), 0) << "it has only lost its objects";
}

}  // namespace
}  // namespace mudlark::test
