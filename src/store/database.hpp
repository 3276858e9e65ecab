#pragma once

#include <string>

#include "session/storage.hpp"
#include "store/folder_lock.hpp"
#include "store/sqlite.hpp"

// Stores records in SQLite.
namespace mudlark::store {

/// The SQLite database in a data folder, which it makes if need be and keeps to itself.
class Database : public Storage {
 public:
  static constexpr int format_version = 1;

  /// Throws Failure if another process has the folder, or the database cannot be used.
  explicit Database(const std::string& folder);

  Records load() override;
  void commit(const Changes& changes) override;
  void scrub() override;

 private:
  FolderLock lock_;
  SqliteConnection connection_;
  SqliteConnection::Statement put_;
  SqliteConnection::Statement erase_;
  SqliteConnection::Statement begin_;
  SqliteConnection::Statement commit_;
};

/// A data folder as it is now, even if a server is using it. One that does not exist is empty.
class ReadOnlyDatabase : public Storage {
 public:
  /// Throws Failure if a server could not start on it.
  explicit ReadOnlyDatabase(const std::string& folder);

  Records load() override { return records_; }
  /// Always throws.
  void commit(const Changes& changes) override;

 private:
  Records records_;
};

/// The format of a database, which is 0 if it is new. Throws Failure if it is damaged, or too new.
int verified_format(const SqliteConnection& connection);

}  // namespace mudlark::store
