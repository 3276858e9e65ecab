#include "store/database.hpp"

#include <gmock/gmock.h>
#include <sqlite3.h>

#include "base/failure.hpp"
#include "support/paths.hpp"

namespace mudlark::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void tamper(const Scratch& folder, const char* sql) {
  sqlite3* connection = nullptr;
  sqlite3_open((folder / "mudlark.db").c_str(), &connection);
  EXPECT_EQ(sqlite3_exec(connection, sql, nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(connection);
}

TEST(Database, KeepsAnyText) {
  const Scratch folder;
  const std::string odd("'); DROP TABLE records; \0é", 27);
  store::Database(folder.path()).commit({{{"a", odd}, odd}, {{"a", "gone"}, "soon"}});
  store::Database(folder.path()).commit({{{"a", "gone"}, std::nullopt}});
  EXPECT_EQ(store::Database(folder.path()).load(), (Records{{"a", {{odd, odd}}}}));
}

TEST(Database, StoresAllOfABatchOrNone) {
  const Scratch folder;
  store::Database database(folder.path());
  tamper(folder,
         "CREATE TRIGGER jam BEFORE INSERT ON records WHEN new.key = '2'"
         " BEGIN SELECT raise(ABORT, 'jammed'); END");
  EXPECT_THROW(database.commit({{{"a", "1"}, "x"}, {{"a", "2"}, "y"}}), Failure);
  EXPECT_TRUE(database.load().empty());
}

TEST(Database, RefusesANewerFormat) {
  const Scratch folder;
  tamper(folder, "PRAGMA user_version = 99");
  EXPECT_THAT([&] { store::Database{folder.path()}; }, ThrowsMessage<Failure>(HasSubstr("newer")));
}

TEST(Database, LeavesADamagedFileAlone) {
  const Scratch folder;
  const std::string junk(5000, 'x');
  folder.write("mudlark.db", junk);
  EXPECT_THROW(store::Database{folder.path()}, Failure);
  EXPECT_EQ(read_file(folder / "mudlark.db"), junk);
}

}  // namespace
}  // namespace mudlark::test
