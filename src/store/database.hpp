#pragma once

#include <mutex>
#include <string>

#include "session/in_memory.hpp"
#include "session/storage.hpp"
#include "store/folder_lock.hpp"
#include "store/sqlite.hpp"

// Stores records in SQLite.
namespace mudlark::store {

/// The SQLite database in a data folder, which it makes if need be and keeps to itself.
class Database : public Storage {
 public:
  static constexpr int format_version = 2;

  /// Throws Failure if another process has the folder, or the database cannot be used.
  explicit Database(const std::string& folder);

  Records load() override;
  std::optional<std::string> read(const std::string& kind, const std::string& key) override;
  void scan(const std::string& kind, const RecordVisitor& visit) override;
  Shelf read_range(const std::string& kind, const std::string& first, const std::string& end,
                   int most) override;
  void commit(const Changes& changes) override;
  void scrub() override;

 private:
  FolderLock lock_;
  SqliteConnection connection_;
  SqliteConnection::Statement put_;
  SqliteConnection::Statement erase_;
  SqliteConnection::Statement begin_;
  SqliteConnection::Statement commit_;
  // Reads have a connection of their own, so that none waits for a commit.
  std::mutex reading_;
  SqliteConnection reader_;
};

/// A data folder as it is now, even if a server is using it. One that does not exist is empty.
class ReadOnlyDatabase : public MemoryStorage {
 public:
  /// Throws Failure if a server could not start on it.
  explicit ReadOnlyDatabase(const std::string& folder);

  /// Always throws.
  void commit(const Changes& changes) override;
};

/// The format of a database, which is 0 if it is new. Throws Failure if it is damaged, or too new.
int verified_format(const SqliteConnection& connection);

}  // namespace mudlark::store
