#include "store/database.hpp"

#include <array>
#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/failure.hpp"

namespace mudlark::store {
namespace {

namespace fs = std::filesystem;

/// Step N takes a database from version N to N + 1. A released step is never changed.
constexpr std::array<const char*, Database::format_version> migrations{
    "CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, document TEXT NOT NULL,"
    " PRIMARY KEY (kind, key))"};

std::string column(sqlite3_stmt* row, int index) {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row, index));
  return bytes ? std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(row, index)))
               : "";
}

int bind(sqlite3_stmt* statement, int index, const std::string& text) {
  return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                             SQLITE_UTF8);
}

}  // namespace

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::FolderLock::FolderLock(const std::string& folder) {
  std::error_code error;
  // It holds password hashes and private letters.
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (!error) descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) {
    if (!error) error = {errno, std::generic_category()};
    throw Failure(fmt::format("cannot use {} as the data folder: {}", folder, error.message()));
  }
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    close(descriptor_);
    throw Failure(fmt::format(
        "another Mudlark is using the data folder {}; stop it first, or choose another with --data",
        folder));
  }
}

Database::FolderLock::~FolderLock() { close(descriptor_); }

Database::Database(const std::string& folder)
    : lock_(folder), path_(fs::path(folder) / "mudlark.db") {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(path_.c_str(), &opened);
  connection_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, 10'000);  // For an operator's look with the sqlite3 shell.
  migrate();
  put_ = prepare(
      "INSERT INTO records VALUES (?1, ?2, ?3) ON CONFLICT (kind, key) DO UPDATE SET document = "
      "?3");
  erase_ = prepare("DELETE FROM records WHERE kind = ?1 AND key = ?2");
}

void Database::migrate() {
  Statement query = prepare("PRAGMA user_version");
  check(sqlite3_step(query.get()));
  int version = sqlite3_column_int(query.get(), 0);
  query.reset();
  if (version < 0 || version > format_version) {
    throw Failure(fmt::format("{} has format {}, from a newer Mudlark; this one reads up to {}",
                              path_, version, format_version));
  }
  execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  for (; version < format_version; ++version) {
    execute(fmt::format("BEGIN; {}; PRAGMA user_version = {}; COMMIT",
                        migrations.at(static_cast<std::size_t>(version)), version + 1));
  }
}

Records Database::load() {
  Records records;
  const Statement query = prepare("SELECT kind, key, document FROM records");
  sqlite3_stmt* row = query.get();
  int status = SQLITE_OK;
  while ((status = sqlite3_step(row)) == SQLITE_ROW) {
    records[column(row, 0)][column(row, 1)] = column(row, 2);
  }
  check(status);
  return records;
}

void Database::commit(const Changes& changes) {
  execute("BEGIN IMMEDIATE");
  try {
    for (const auto& [name, document] : changes) {
      sqlite3_stmt* statement = document ? put_.get() : erase_.get();
      check(bind(statement, 1, name.first));
      check(bind(statement, 2, name.second));
      if (document) check(bind(statement, 3, *document));
      sqlite3_step(statement);
      check(sqlite3_reset(statement));  // It repeats the step's error.
    }
    execute("COMMIT");
  } catch (const Failure&) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw Failure(fmt::format("{}: {}", path_, sqlite3_errmsg(connection_.get())));
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Database::Statement Database::prepare(const char* sql) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  return Statement(statement);
}

}  // namespace mudlark::store
