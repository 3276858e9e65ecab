#include <filesystem>

#include <gmock/gmock.h>

#include "support/old_games.hpp"
#include "support/program.hpp"

namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::map<std::string, std::string> files_in(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder))
    files[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
  return files;
}

TEST(Admin, TakesAGameFromItsOldServerToOurs) {
  TbaLib lib;
  lib.copy(project("tests/worlds/proving"));
  lib.add("Osric", "Gold: 77\n", "#100\nLoc : 17\n\n");
  const auto before = files_in(lib.path());
  const TempFolder home;
  const std::string data = home / "data";

  EXPECT_THAT(
      run_mudlark({"admin", "import", lib.path(), "--data", data, "--dry-run"}).output,
      AllOf(HasSubstr("Read 1 of 1 player"), HasSubstr("Would import 1 player with 1 item")));
  EXPECT_FALSE(fs::exists(data));
  EXPECT_EQ(run_mudlark({"admin", "import", lib.path(), "--data", data}).status, 0);
  EXPECT_EQ(files_in(lib.path()), before);

  const LiveServer server(data, {"--world", lib.path()});
  Stream osric = Stream::to_port(server.port());
  osric.ask("osric\nhedgerow and ditch", "Repeat the password");
  osric.ask("hedgerow and ditch\nrealm\ngold", "You have 77 coins");
  osric.ask("equipment", "a sword");
  EXPECT_THAT(run_mudlark({"admin", "import", lib.path(), "--data", data, "--dry-run"}).output,
              HasSubstr("1 player imported before"));
  EXPECT_THAT(run_mudlark({"admin", "import", lib.path(), "--data", data}).output,
              HasSubstr("stop it first"));
}

TEST(Admin, SaysWhenALibHasNoPlayers) {
  const TempFolder home;
  const RunResult ran =
      run_mudlark({"admin", "import", project("tests/worlds/proving"), "--data", home / "data"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.output, HasSubstr("has no players"));
  EXPECT_FALSE(fs::exists(home / "data"));
}

}  // namespace
}  // namespace mudlark::test
