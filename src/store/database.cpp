#include "store/database.hpp"

#include <array>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/folders.hpp"
#include "store/backup_folder.hpp"

namespace mudlark::store {
namespace {

namespace fs = std::filesystem;

/// Step N takes a database from version N to N + 1. A released step is never changed.
constexpr std::array<const char*, Database::format_version> migrations{
    "CREATE TABLE records (kind TEXT NOT NULL, key TEXT NOT NULL, document TEXT NOT NULL,"
    " PRIMARY KEY (kind, key))",
    // The table is the same, but it has kinds of record that format 1's readers would overlook.
    ""};

/// SQLite would go by the umask. It gives the files beside a database that database's mode.
fs::path private_database_in(const std::string& folder, const FolderLock& lock) {
  if (!unfinished_restores(folder).empty())
    throw Failure(
        fmt::format("a restore into {} was cut short; run `mudlark admin restore` again", folder));
  fs::path path = fs::absolute(folder) / database_name;
  // If this fails, SQLite has the reason and the remedy.
  const FileDescriptor made(open(path.c_str(), O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (made) lock.give_to_owner(path);
  if (std::error_code unreadable; is_symlink(path, unreadable)) {
    for (const char* suffix : {"", "-shm", "-wal"})
      make_private(weakly_canonical(path).string() + suffix);
  }
  return path;
}

void back_up_before_migration(const std::string& folder, const FolderLock& lock) {
  const fs::path backups = fs::path(folder) / backups_folder;
  try {
    BackupFolder(backups).take_before_migration(
        folder, std::chrono::floor<Duration>(std::chrono::system_clock::now()));
  } catch (const std::runtime_error& error) {
    throw Failure(fmt::format("{} must be converted, and is not until it has been backed up: {}",
                              folder, error.what()));
  }
  lock.give_to_owner(backups);
}

SqliteConnection& migrated(SqliteConnection& connection, const std::string& folder,
                           const FolderLock& lock) {
  int version = verified_format(connection);
  if (version > 0 && version < Database::format_version) back_up_before_migration(folder, lock);
  // The empty transaction finds out now whether the files beside the database can be written.
  connection.execute(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE; COMMIT");
  for (; version < Database::format_version; ++version) {
    connection.execute(fmt::format("BEGIN; {}; PRAGMA user_version = {}; COMMIT",
                                   migrations.at(static_cast<std::size_t>(version)), version + 1));
  }
  return connection;
}

Records read_records(const SqliteConnection& connection) {
  Records records;
  for (auto row = connection.prepare("SELECT kind, key, document FROM records"); row.step();)
    records[row.text(0)][row.text(1)] = row.text(2);
  return records;
}

}  // namespace

int verified_format(const SqliteConnection& connection) {
  auto query = connection.prepare("PRAGMA user_version");
  query.step();
  const int version = query.number(0);
  if (version < 0 || version > Database::format_version) {
    throw Failure(fmt::format(
        "{} has format {}, from a newer Mudlark; this one reads up to {}. Run the newer one, or "
        "restore a backup from before it.",
        connection.path(), version, Database::format_version));
  }
  connection.verify();
  return version;
}

Database::Database(const std::string& folder)
    : lock_(folder),
      connection_(private_database_in(folder, lock_), OpenMode::writing),
      put_(migrated(connection_, folder, lock_)
               .prepare("INSERT INTO records VALUES (?1, ?2, ?3)"
                        " ON CONFLICT (kind, key) DO UPDATE SET document = ?3")),
      erase_(connection_.prepare("DELETE FROM records WHERE kind = ?1 AND key = ?2")),
      begin_(connection_.prepare("BEGIN IMMEDIATE")),
      commit_(connection_.prepare("COMMIT")),
      reader_(connection_.path(), OpenMode::reading) {}

Records Database::load() {
  Records records;
  for (auto kinds = connection_.prepare("SELECT DISTINCT kind FROM records"); kinds.step();) {
    const std::string kind = kinds.text(0);
    if (stays_on_disk(kind)) continue;
    scan(kind, [&shelf = records[kind]](const std::string& key, const std::string& document) {
      shelf[key] = document;
    });
  }
  return records;
}

std::optional<std::string> Database::read(const std::string& kind, const std::string& key) {
  const std::scoped_lock lock(reading_);
  auto row = reader_.prepare("SELECT document FROM records WHERE kind = ?1 AND key = ?2");
  return row.bind(1, kind).bind(2, key).step() ? std::optional(row.text(0)) : std::nullopt;
}

void Database::scan(const std::string& kind, const RecordVisitor& visit) {
  const std::scoped_lock lock(reading_);
  auto row = reader_.prepare("SELECT key, document FROM records WHERE kind = ?1");
  for (row.bind(1, kind); row.step();) visit(row.text(0), row.text(1));
}

Shelf Database::read_range(const std::string& kind, const std::string& first,
                           const std::string& end, int most) {
  const std::scoped_lock lock(reading_);
  auto row = reader_.prepare(
      "SELECT key, document FROM records WHERE kind = ?1 AND key >= ?2 AND key < ?3 ORDER BY key");
  Shelf found;
  for (row.bind(1, kind).bind(2, first).bind(3, end); most-- > 0 && row.step();)
    found.emplace(row.text(0), row.text(1));
  return found;
}

void Database::commit(const Changes& changes) {
  begin_.step();
  try {
    for (const auto& [name, document] : changes) {
      SqliteConnection::Statement& statement = document ? put_.bind(3, *document) : erase_;
      statement.bind(1, name.first).bind(2, name.second).step();
    }
    commit_.step();
  } catch (const Failure&) {
    connection_.roll_back();
    throw;
  }
}

// SQLite's secure_delete would not do: it misses what was deleted while it was off.
void Database::scrub() {
  connection_.execute("VACUUM");
  auto checkpoint = connection_.prepare("PRAGMA wal_checkpoint(TRUNCATE)");
  if (!checkpoint.step() || checkpoint.number(0) != 0)
    throw Failure(connection_.path() + ": another program is reading it");
}

ReadOnlyDatabase::ReadOnlyDatabase(const std::string& folder) {
  const fs::path path = fs::absolute(folder) / database_name;
  if (!fs::exists(path)) return;
  const SqliteConnection connection(path, OpenMode::reading);
  if (verified_format(connection) > 0) records_ = read_records(connection);
}

void ReadOnlyDatabase::commit(const Changes&) { throw Failure("a snapshot cannot be changed"); }

}  // namespace mudlark::store
