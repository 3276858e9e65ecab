#include "formats/editing/commit.hpp"

#include <csignal>
#include <filesystem>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "base/failure.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using namespace editing;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

class Commit : public testing::Test {
 protected:
  Commit() {
    root.write("a/changed", "old");
    root.write("b/removed", "old");
    untouched = read_folder(root.path());
  }

  void begin() const { begin_commit(root.path(), changes, "the note"); }
  void expect_finished() const {
    EXPECT_EQ(finish_commit(root.path()), "the note");
    forget_commit(root.path());
    EXPECT_THAT(read_folder(root.path()),
                ElementsAre(Pair("a/changed", "new"), Pair("c/made", made)));
  }

  TempFolder root;
  const std::string made = std::string(5000, 'x');
  const std::vector<FileChange> changes{{"a/changed", "old", "new"},
                                        {"b/removed", "old", std::nullopt},
                                        {"c/made", std::nullopt, made}};
  std::map<std::string, std::string> untouched;
};

TEST_F(Commit, IsFinishedFromWhereverItStopped) {
  begin();
  EXPECT_EQ(read_file(root / "a/changed"), "old");
  std::filesystem::rename(root / "a/.changed.new", root / "a/changed");
  finish_commit(root.path());
  expect_finished();
}

TEST_F(Commit, IsAbsentIfItsJournalWasNotInPlace) {
  begin();
  std::filesystem::rename(root / ".mudlark-edit", root / ".mudlark-edit.part");
  EXPECT_EQ(finish_commit(root.path()), std::nullopt);
  EXPECT_EQ(read_folder(root.path()), untouched);
}

TEST_F(Commit, ChangesNothingWhenTheDiskFillsUp) {
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  EXPECT_ANY_THROW(begin());
  setrlimit(RLIMIT_FSIZE, &usual);
  std::ignore = std::signal(SIGXFSZ, handler);
  EXPECT_EQ(read_folder(root.path()), untouched);

  begin();
  expect_finished();
}

TEST_F(Commit, NeverOverwritesAChangeFromOutside) {
  root.write("a/changed", "theirs");
  EXPECT_THAT([&] { begin(); }, ThrowsMessage<Failure>(HasSubstr("changed from outside")));
  EXPECT_THAT(read_folder(root.path()),
              ElementsAre(Pair("a/changed", "theirs"), Pair("b/removed", "old")));

  root.write("a/changed", "old");
  begin();
  root.write("a/changed", "theirs, after a crash");
  finish_commit(root.path());
  EXPECT_EQ(read_file(root / "a/changed"), "theirs, after a crash");
  EXPECT_EQ(read_file(root / "a/changed.unsaved"), "new");
}

TEST_F(Commit, KeepsAFilesPermissions) {
  using std::filesystem::perms;
  const perms shared = perms::owner_read | perms::owner_write | perms::group_write;
  std::filesystem::permissions(root / "a/changed", shared);
  begin();
  expect_finished();
  EXPECT_EQ(std::filesystem::status(root / "a/changed").permissions(), shared);
}

}  // namespace
}  // namespace mudlark::test
