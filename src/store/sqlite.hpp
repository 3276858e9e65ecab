#pragma once

#include <cstdint>
#include <memory>
#include <string>

// A thin wrapper round SQLite. Each error is thrown as a Failure that says what to do about it.

struct sqlite3;
struct sqlite3_stmt;

namespace mudlark::store {

enum class OpenMode : std::uint8_t { reading, writing };

class SqliteConnection {
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

 public:
  class Statement {
   public:
    /// The text must last until the statement has been run.
    Statement& bind(int index, const std::string& text);
    /// Moves to the next row. Once there is none, the statement is ready to be used again.
    bool step();
    std::string text(int column) const;
    int number(int column) const;

   private:
    friend class SqliteConnection;
    Statement(const SqliteConnection& owner, sqlite3_stmt* handle)
        : owner_(&owner), handle_(handle) {}

    const SqliteConnection* owner_;
    std::unique_ptr<sqlite3_stmt, Close> handle_;
  };

  /// For writing, the file is made if need be.
  SqliteConnection(std::string path, OpenMode access);
  SqliteConnection(const SqliteConnection&) = delete;
  SqliteConnection& operator=(const SqliteConnection&) = delete;

  const std::string& path() const { return path_; }
  Statement prepare(const char* sql) const;
  void execute(const std::string& sql);
  /// Never throws, since it is for when something else has.
  void roll_back();
  /// Reads every page, and checks that the index agrees with the table.
  void verify() const;

 private:
  void check(int status) const;
  [[noreturn]] void fail(int status, std::string_view detail) const;

  std::string path_;
  std::unique_ptr<sqlite3, Close> handle_;
};

}  // namespace mudlark::store
