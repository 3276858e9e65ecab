// Prints the median time, in milliseconds, of a durable SQLite commit that changes one row.
// Usage: bare_commit FILE

#include <algorithm>
#include <chrono>
#include <vector>

#include <fmt/core.h>
#include <sqlite3.h>

int main(int argc, char** argv) {
  sqlite3* database = nullptr;
  if (argc != 2 || sqlite3_open(argv[1], &database) != SQLITE_OK) return 2;
  const auto run = [&](const char* sql) {
    return sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK;
  };
  if (!run("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
           "CREATE TABLE tally (count); INSERT INTO tally VALUES (0)"))
    return 1;
  std::vector<double> times;
  while (times.size() < 5000) {
    const auto start = std::chrono::steady_clock::now();
    if (!run("UPDATE tally SET count = count + 1")) return 1;
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
  }
  std::ranges::sort(times);
  fmt::print("{:.3f}\n", times[times.size() / 2]);
  return sqlite3_close(database);
}
