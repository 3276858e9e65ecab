#include "store/database.hpp"

#include <filesystem>
#include <thread>

#include <gmock/gmock.h>
#include <sqlite3.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/folders.hpp"
#include "store/backup.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void tamper(const TempFolder& folder, const char* sql) {
  sqlite3* connection = nullptr;
  sqlite3_open((folder / "mudlark.db").c_str(), &connection);
  EXPECT_EQ(sqlite3_exec(connection, sql, nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(connection);
}

TEST(Database, AScrubLeavesNoTraceOfWhatWasReplaced) {
  const TempFolder folder;
  store::Database(folder.path())
      .commit({{{"a", "long"}, std::string(20'000, '.') + "quince" + std::string(20'000, '.')}});
  tamper(folder, "PRAGMA secure_delete = OFF; DELETE FROM records");
  store::Database database(folder.path());
  database.commit({{{"a", "b"}, "medlar"}});
  database.commit({{{"a", "b"}, "kept"}});
  const auto files = [&] {
    return read_file(folder / "mudlark.db") + read_file(folder / "mudlark.db-wal");
  };
  ASSERT_THAT(files(), AllOf(HasSubstr("quince"), HasSubstr("medlar")));
  database.scrub();
  EXPECT_THAT(files(), Not(AnyOf(HasSubstr("quince"), HasSubstr("medlar"))));
  EXPECT_EQ(database.load()["a"]["b"], "kept");
}

TEST(Database, KeepsAnyText) {
  const TempFolder folder;
  const std::string odd("'); DROP TABLE records; \0é", 27);
  store::Database(folder.path()).commit({{{"a", odd}, odd}, {{"a", "gone"}, "soon"}});
  store::Database(folder.path()).commit({{{"a", "gone"}, std::nullopt}});
  EXPECT_EQ(store::Database(folder.path()).load(), (Records{{"a", {{odd, odd}}}}));
}

TEST(Database, StoresAllOfABatchOrNone) {
  const TempFolder folder;
  store::Database database(folder.path());
  tamper(folder,
         "CREATE TRIGGER jam BEFORE INSERT ON records WHEN new.key = '2'"
         " BEGIN SELECT raise(ABORT, 'jammed'); END");
  EXPECT_THROW(database.commit({{{"a", "1"}, "x"}, {{"a", "2"}, "y"}}), Failure);
  EXPECT_TRUE(database.load().empty());
}

TEST(Database, RefusesANewerFormat) {
  const TempFolder folder;
  tamper(folder, "PRAGMA user_version = 99");
  EXPECT_THAT([&] { store::Database{folder.path()}; }, ThrowsMessage<Failure>(HasSubstr("newer")));
}

TEST(Database, FindsDamageThatReadingTheRecordsWouldMiss) {
  const TempFolder folder;
  store::Database(folder.path()).commit({{{"account", "wren"}, "{}"}});
  std::string bytes = read_file(folder / "mudlark.db");
  bytes.at(bytes.rfind("wren")) = 'x';  // In the index, which follows the table.
  folder.write("mudlark.db", bytes);
  EXPECT_THAT([&] { store::Database{folder.path()}; },
              ThrowsMessage<Failure>(HasSubstr("mudlark admin restore")));
  EXPECT_EQ(read_file(folder / "mudlark.db"), bytes);
}

TEST(Database, RefusesAtOnceWhatItCouldNotWrite) {
  namespace fs = std::filesystem;
  for (const char* guarded : {"mudlark.db", "."}) {
    const TempFolder folder;
    store::Database(folder.path()).commit({{{"a", "1"}, "x"}});
    for (const char* name : {"mudlark.db", "."}) fs::permissions(folder / name, fs::perms::all);
    fs::permissions(folder / guarded, static_cast<fs::perms>(0555));
    // Nothing is read-only to root.
    const uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) GTEST_SKIP() << "root cannot become another user here";
    EXPECT_THAT([&] { store::Database{folder.path()}; },
                ThrowsMessage<Failure>(HasSubstr("must be able to write")));
    ASSERT_EQ(seteuid(user), 0);
    fs::permissions(folder / guarded, fs::perms::all);
    EXPECT_EQ(store::Database(folder.path()).load(), (Records{{"a", {{"1", "x"}}}}));
  }
}

TEST(Backup, IsOfOneCommitThoughOthersGoOn) {
  const TempFolder folder;
  store::Database database(folder / "data");
  const auto commit = [&](int number) {
    Changes changes;
    for (int key = 0; key < 50; ++key)
      changes[{"a", std::to_string(key)}] = std::to_string(number) + std::string(2000, ' ');
    database.commit(changes);
  };
  commit(0);
  const std::jthread writer([&](const std::stop_token& stop) {
    for (int number = 1; !stop.stop_requested(); ++number) commit(number);
  });
  std::set<std::string> moments;
  for (int round = 0; moments.size() < 5; ++round) {
    const std::string copy = folder / std::to_string(round);
    store::back_up(folder / "data", copy);
    const Shelf shelf = store::ReadOnlyDatabase(copy).load().at("a");
    ASSERT_EQ(shelf.size(), 50);
    for (const auto& [key, text] : shelf) ASSERT_EQ(text, shelf.at("0"));
    moments.insert(shelf.at("0"));
  }
}

TEST(Backup, ARestoreSetsAsideWhatItReplaces) {
  const TempFolder folder;
  store::Database(folder / "data").commit({{{"a", "1"}, "then"}});
  folder.write("data/asylum/players", "then");
  store::back_up(folder / "data", folder / "copy/");
  store::Database(folder / "data").commit({{{"a", "1"}, "now"}});
  folder.write("data/asylum/players", "now");
  folder.write("data/server.toml", "not ours");

  const std::string aside = store::restore(folder / "copy", folder / "data");
  for (const auto& [place, text] : {std::pair(folder / "data", "then"), std::pair(aside, "now")}) {
    EXPECT_EQ(store::Database(place).load().at("a").at("1"), text);
    EXPECT_EQ(read_file(place + "/asylum/players"), text);
  }
  EXPECT_EQ(read_file(folder / "data/server.toml"), "not ours");
  EXPECT_NE(store::restore(folder / "copy", folder / "data"), aside);
  EXPECT_EQ(store::restore(folder / "copy", folder / "new"), "");
}

TEST(Backup, HasOtherDoorsFilesAndOneWithoutThemLeavesThemBe) {
  const TempFolder folder;
  store::Database(folder / "data").commit({{{"a", "1"}, "x"}});
  store::back_up(folder / "data", folder / "without");
  folder.write("data/doors/dragon/node1/scores", "then");
  store::back_up(folder / "data", folder / "with");
  folder.write("data/doors/dragon/node1/scores", "now");
  store::restore(folder / "without", folder / "data");
  EXPECT_EQ(read_file(folder / "data/doors/dragon/node1/scores"), "now");
  store::restore(folder / "with", folder / "data");
  EXPECT_EQ(read_file(folder / "data/doors/dragon/node1/scores"), "then");
}

TEST(Backup, ARestoreThatWasCutShortStopsAStartUntilItIsRunAgain) {
  const TempFolder folder;
  store::Database(folder / "data").commit({{{"a", "1"}, "x"}});
  store::back_up(folder / "data", folder / "copy");
  const WorkFolder draft(folder / "data/restore");
  std::filesystem::remove(folder / "data/mudlark.db");

  EXPECT_THROW(store::Database(folder / "data"), Failure);
  store::restore(folder / "copy", folder / "data");
  EXPECT_EQ(store::Database(folder / "data").load().at("a").at("1"), "x");
}

TEST(Backup, NothingGoodIsReplacedByAnythingBad) {
  const TempFolder folder;
  store::Database(folder / "data").commit({{{"a", "1"}, "x"}});
  const std::string good = read_file(folder / "data/mudlark.db");
  for (const std::string& bad : {good.substr(0, 5000), std::string()}) {
    folder.write("bad/mudlark.db", bad);
    EXPECT_THROW(store::restore(folder / "bad", folder / "data"), Failure);
    EXPECT_THROW(store::back_up(folder / "bad", folder / "copy"), Failure);
  }
  EXPECT_THROW(store::back_up(folder / "data", folder / "bad"), Failure);
  EXPECT_EQ(read_file(folder / "data/mudlark.db"), good);
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 2);
}

TEST(Database, LeavesADamagedFileAlone) {
  const TempFolder folder;
  const std::string junk(5000, 'x');
  folder.write("mudlark.db", junk);
  EXPECT_THROW(store::Database{folder.path()}, Failure);
  EXPECT_EQ(read_file(folder / "mudlark.db"), junk);
}

}  // namespace
}  // namespace mudlark::test
