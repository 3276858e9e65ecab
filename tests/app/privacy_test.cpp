#include <filesystem>

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/old_games.hpp"
#include "support/program.hpp"

// Who can read and write what the program stores, whatever the umask and the folders were.
namespace mudlark::test {
namespace {

namespace fs = std::filesystem;
using testing::IsEmpty;

class Privacy : public testing::Test {
 protected:
  ~Privacy() override { umask(usual_umask_); }

  /// What is within `folder` and has any of `rights`.
  static std::vector<std::string> granting(const std::string& folder, int rights) {
    std::vector<std::string> found;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      if ((static_cast<int>(entry.status().permissions()) & rights) != 0)
        found.push_back(entry.path());
    }
    return found;
  }

  static void write_to_plum(const std::string& game) {
    Process door(mudlark_program(),
                 {"door", "run", game, "--local", "--name", "Bea Low", "--input", "lines"});
    door.output.ask("W\nplum\nA secret\n\nW\nplum\nAnother\nand more", "delivered");
    door.output.until("Write up to");
    door.output.until("> ");
    door.output.until("> ");
  }

  TempFolder home;

 private:
  mode_t usual_umask_ = umask(022);
};

TEST_F(Privacy, DataIsPrivateInAFolderThatWasThereAlready) {
  umask(0);
  const std::string data = home / "data";
  fs::create_directory(data);
  fs::permissions(data, fs::perms::set_gid, fs::perm_options::add);
  {
    const LiveServer server(data);
    server.at_menu("Ada").ask("asylum\nPlum\nF", "Q?");
    ASSERT_TRUE(fs::exists(data + "/mudlark.db-wal"));
    // The folder keeps its drop files from others.
    EXPECT_THAT(granting(data, 077), Each(testing::StartsWith(data + "/doors/")));
    ASSERT_EQ(run_mudlark({"admin", "backup", home / "copy", "--data", data}).status, 0);
  }
  EXPECT_THAT(granting(home / "copy", 077), IsEmpty());
  ASSERT_EQ(run_mudlark({"admin", "restore", home / "copy", "--data", data}).status, 0);
  EXPECT_THAT(granting(data, 077), IsEmpty());
}

TEST_F(Privacy, OlderFilesAreMadePrivateAndOthersThingsAreLeft) {
  LiveServer(home / "data").at_menu("Ada");  // It is killed, and leaves its log of commits.
  for (const char* name :
       {"before-restore-1/mudlark.db", "doors/dragon/node1/DOOR.SYS", "notes.txt"})
    home.write(std::string("data/") + name, "x");
  for (const auto& entry : fs::recursive_directory_iterator(home / "data"))
    fs::permissions(entry, static_cast<fs::perms>(entry.is_directory() ? 0775 : 0664));
  const LiveServer server(home / "data");
  EXPECT_THAT(granting(home / "data", 077), testing::ElementsAre(home / "data/notes.txt"));
}

TEST_F(Privacy, WhatRootImportsOrRestoresBelongsToTheFoldersOwner) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can write in another user's folder";
  constexpr uid_t service = 4321;
  const std::string data = home / "data";
  fs::create_directory(data);
  ASSERT_EQ(chown(data.c_str(), service, service), 0);
  const auto owner_of = [&](const std::string& name) {
    struct stat status{};
    stat((data + name).c_str(), &status);
    return status.st_uid;
  };
  TbaLib lib;
  lib.add("Wren");
  ASSERT_EQ(run_mudlark({"admin", "import", lib.path(), "--data", data}).status, 0);
  EXPECT_EQ(owner_of("/mudlark.db"), service);

  ASSERT_EQ(run_mudlark({"door", "init", data + "/asylum"}).status, 0);
  ASSERT_EQ(run_mudlark({"admin", "backup", home / "copy", "--data", data}).status, 0);
  ASSERT_EQ(run_mudlark({"admin", "restore", home / "copy", "--data", data}).status, 0);
  for (const char* name : {"/mudlark.db", "/asylum", "/asylum/PLAYERS.DAT"})
    EXPECT_EQ(owner_of(name), service) << name;
}

TEST_F(Privacy, AGameIsKeptFromThoseWhoCannotWriteInItsFolder) {
  home.copy(project("tests/data/format-1-asylum"));
  fs::permissions(home.path(), static_cast<fs::perms>(0755));
  home.write("BULLETIN.ANS", "the sysop's");
  write_to_plum(home.path());
  EXPECT_THAT(granting(home.path(), 077), testing::ElementsAre(home / "BULLETIN.ANS"));

  ASSERT_EQ(run_mudlark({"door", "init", home / "new"}).status, 0);
  EXPECT_EQ(fs::status(home / "new").permissions(), fs::perms::owner_all);
}

TEST_F(Privacy, AGameIsSharedWithItsFoldersGroupWhateverTheUmask) {
  umask(077);
  home.copy(project("tests/data/format-1-asylum"));
  fs::permissions(home.path(), static_cast<fs::perms>(0770));
  write_to_plum(home.path());
  ASSERT_TRUE(fs::exists(home / "DRAFT.2"));
  EXPECT_EQ(granting(home.path(), 020), granting(home.path(), 0200));
  EXPECT_THAT(granting(home.path(), 007), IsEmpty());
  EXPECT_EQ(fs::status(home.path()).permissions(), static_cast<fs::perms>(02770));
}

}  // namespace
}  // namespace mudlark::test
