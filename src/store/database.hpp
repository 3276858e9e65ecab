#pragma once

#include <memory>
#include <string>

#include "session/storage.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace mudlark::store {

/// The SQLite database in a data folder, which it makes if need be and keeps to itself.
class Database : public Storage {
 public:
  static constexpr int format_version = 1;

  /// Throws Failure if another process has the folder, or the database cannot be used.
  explicit Database(const std::string& folder);

  Records load() override;
  void commit(const Changes& changes) override;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  using Statement = std::unique_ptr<sqlite3_stmt, Close>;

  /// The system drops the lock when the process ends, however it ends.
  class FolderLock {
   public:
    explicit FolderLock(const std::string& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

   private:
    int descriptor_ = -1;
  };

  void check(int status) const;
  void execute(const std::string& sql);
  Statement prepare(const char* sql);
  void migrate();

  FolderLock lock_;
  std::string path_;
  std::unique_ptr<sqlite3, Close> connection_;
  Statement put_;
  Statement erase_;
};

}  // namespace mudlark::store
