#include <filesystem>

#include <gmock/gmock.h>

#include "base/failure.hpp"
#include "realm/loading/loaded_world.hpp"
#include "support/program.hpp"
#include "support/worlds.hpp"
#include "tools/check.hpp"

// Nothing runs with defaults in place of settings, or of content, that cannot be read.
namespace mudlark::test {
namespace {

using testing::HasSubstr;

TEST(UnreadableSettings, StopEveryCommand) {
  TestWorld world;
  const TempFolder out;
  out.write("empty.play", "");
  const std::string lib = world.folder().path();
  const auto status = [](const std::vector<std::string>& words) {
    return run_mudlark(words).status;
  };
  const auto expect_no_game = [&] {
    EXPECT_EQ(status({"serve", "--check", "--world", lib, "--data", out / "data"}), 2);
    EXPECT_EQ(status({"play", "--world", lib, "--script", out / "empty.play"}), 2);
    for (const std::string& path : {lib, lib + "/world/wld/1.wld"}) {
      const RunResult check = run_mudlark({"check", path});
      EXPECT_EQ(check.status, 1);
      EXPECT_THAT(check.output, HasSubstr("world.toml:"));
    }
  };
  ASSERT_EQ(status({"serve", "--check", "--world", lib, "--data", out / "data"}), 0);

  for (const char* slip : {"name = \"Fen\n", "nmae = 'Fen'\n", "[rules]\nrent = 'dear'\n"}) {
    SCOPED_TRACE(slip);
    world.with("world.toml", slip);
    expect_no_game();
    EXPECT_EQ(status({"simulate", lib}), 2);
    EXPECT_EQ(status({"simulate", lib + "/world/zon/1.zon"}), 2);
    EXPECT_EQ(status({"map", lib, "--output", out / "atlas.html"}), 2);
    EXPECT_EQ(status({"export", lib, "--to", "tba", "--output", out / "lib"}), 2);
    EXPECT_FALSE(std::filesystem::exists(out / "lib"));
  }
  world.with("1.obj", object(100) + "$\n")
      .with("world.toml", "[[behaviour]]\nkind = 'board'\nobjects = [100]\nread_levl = 31\n");
  expect_no_game();
}

TEST(UnreadableSettings, AMissingQuoteIsCalledThat) {
  TestWorld world;
  for (const char* slip :
       {"name = \"Fen\npreset = 'none'\n", "name = 'Fen\r\npreset = 'none'\r\n"}) {
    world.with("world.toml", slip);
    EXPECT_THAT(run_mudlark({"check", world.folder().path()}).output,
                HasSubstr("world.toml:1: error: a string has no closing quote"));
  }
}

TEST(MissingContent, StopsAStartAndFailsACheck) {
  const TestWorld world;
  for (const char* part : {"presets/circle.toml", "misc/socials", "text/help", "text/motd"}) {
    const TempFolder content;
    content.copy(project("content/realm"));
    std::filesystem::remove_all(content / part);
    const TempFolder share;
    std::filesystem::create_directory_symlink(content.path(), share / "realm");

    Diagnostics diagnostics;
    EXPECT_THAT(
        [&] { realm::LoadedWorld::load(world.folder().path(), {}, share.path(), diagnostics); },
        testing::ThrowsMessage<Failure>(HasSubstr(part)));
    EXPECT_EQ(tools::check({world.folder().path(), {}, share.path()}, {}).status,
              tools::ExitStatus::failed);
  }
}

TEST(MissingContent, OfAnyGameOrOfTheWebClientFailsTheServersCheck) {
  namespace fs = std::filesystem;
  const TempFolder tree;
  const std::string program = tree / "bin/mudlark";
  fs::create_directory(tree / "bin");
  fs::copy_file(mudlark_program(), program);
  tree.write("share/mudlark-web/index.html", "");
  fs::copy(project("content"), tree / "share/mudlark", fs::copy_options::recursive);
  const auto check = [&] {
    Process process(program, {"serve", "--check", "--data", tree / "data"});
    std::string output = process.output.until_closed();
    return RunResult{process.wait(), std::move(output)};
  };
  ASSERT_EQ(check().status, 0);

  for (const char* part :
       {"mudlark/asylum/house.toml", "mudlark/dungeon/monsters.dat", "mudlark/dungeon/words.txt",
        "mudlark/realm/misc/socials", "mudlark-web"}) {
    const fs::path path = fs::path(tree / "share") / part;
    fs::rename(path, tree / "away");
    const RunResult ran = check();
    EXPECT_EQ(ran.status, 2) << part;
    EXPECT_THAT(ran.output, HasSubstr(path.filename().string()));
    fs::rename(tree / "away", path);
  }
}

TEST(AStart, SpellsOutTheFirstWarningThatTheWorldMayBeMisread) {
  TestWorld world;
  world.with("1.wld", "#100\nCaf\xE9~\nPlain.\n~\n1 0 0\nS\n$\n");
  const TempFolder data;
  EXPECT_THAT(
      run_mudlark({"serve", "--check", "--world", world.folder().path(), "--data", data.path()})
          .output,
      AllOf(HasSubstr("1.wld:2"), HasSubstr("[encoding]")));
}

}  // namespace
}  // namespace mudlark::test
