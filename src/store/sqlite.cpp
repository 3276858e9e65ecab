#include "store/sqlite.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/core.h>
#include <sqlite3.h>

#include "base/failure.hpp"

namespace mudlark::store {
namespace {

constexpr std::string_view damaged =
    "It is damaged, and has been left as it is; `mudlark admin restore` brings back a backup";
constexpr std::string_view forbidden =
    "The user who runs Mudlark must be able to write to it, and to its folder";

constexpr auto remedies = std::to_array<std::pair<int, std::string_view>>({
    {SQLITE_FULL, "Free some space on the disk, and start again"},
    {SQLITE_IOERR, "Check the disk, its free space and any quota, and start again"},
    {SQLITE_READONLY, forbidden},
    {SQLITE_CANTOPEN, forbidden},
    {SQLITE_CORRUPT, damaged},
    {SQLITE_NOTADB, damaged},
    {SQLITE_BUSY, "Close the other program that is writing to it"},
});

}  // namespace

void SqliteConnection::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void SqliteConnection::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

SqliteConnection::SqliteConnection(std::string path, OpenMode access) : path_(std::move(path)) {
  const bool writing = access == OpenMode::writing;
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(
      path_.c_str(), &opened,
      writing ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY, nullptr);
  handle_.reset(opened);
  check(status);
  // SQLite would fall back to read-only, and report nothing until the first player changed
  // something.
  if (writing && sqlite3_db_readonly(opened, "main") != 0) fail(SQLITE_READONLY, "it is read-only");
  // An operator may have the database open in the sqlite3 shell.
  constexpr int busy_timeout_ms = 10'000;
  sqlite3_busy_timeout(opened, busy_timeout_ms);
}

SqliteConnection::Statement SqliteConnection::prepare(const char* sql) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
  return {*this, statement};
}

void SqliteConnection::execute(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void SqliteConnection::roll_back() {
  sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void SqliteConnection::verify() const {
  Statement verdict = prepare("PRAGMA integrity_check(1)");
  if (!verdict.step() || verdict.text(0) != "ok") fail(SQLITE_CORRUPT, "it fails its check");
}

void SqliteConnection::check(int status) const {
  if (status == SQLITE_OK) return;
  std::string detail = sqlite3_errmsg(handle_.get());
  const int cause = sqlite3_system_errno(handle_.get());
  if (cause != 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN))
    detail += fmt::format(" ({})", std::generic_category().message(cause));
  fail(status, detail);
}

void SqliteConnection::fail(int status, std::string_view detail) const {
  const auto* remedy = std::ranges::find(remedies, status, &decltype(remedies)::value_type::first);
  if (remedy == remedies.end()) throw Failure(fmt::format("{}: {}", path_, detail));
  throw Failure(fmt::format("{}: {}. {}.", path_, detail, remedy->second));
}

SqliteConnection::Statement& SqliteConnection::Statement::bind(int index, const std::string& text) {
  owner_->check(sqlite3_bind_text64(handle_.get(), index, text.data(), text.size(), SQLITE_STATIC,
                                    SQLITE_UTF8));
  return *this;
}

bool SqliteConnection::Statement::step() {
  if (sqlite3_step(handle_.get()) == SQLITE_ROW) return true;
  owner_->check(sqlite3_reset(handle_.get()));  // It repeats the step's error.
  return false;
}

std::string SqliteConnection::Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column));
  return bytes ? std::string(bytes, size) : "";
}

int SqliteConnection::Statement::number(int column) const {
  return sqlite3_column_int(handle_.get(), column);
}

}  // namespace mudlark::store
