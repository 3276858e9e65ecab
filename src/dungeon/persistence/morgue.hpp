#pragma once

#include "dungeon/persistence/recording.hpp"
#include "session/stored_map.hpp"

// The files and the replays of ended runs.
namespace mudlark::dungeon {

/// "2027-01-01", for a day counted from 1970.
std::string date_of(int day);

struct EndedRun {
  /// The whole morgue file.
  Text file() const;

  std::string player;
  std::string hero;
  int level = 0;
  Money points = 0;
  std::string fate;
  Instant when;
  std::optional<int> daily;
  bool had_help = false;  ///< From wizard mode or a restore.
  std::string report;
  std::string map;
};

/// Runs are numbered from 1. It keeps the best of those that had no help, and the latest of the
/// rest.
class Morgue {
 public:
  static constexpr std::size_t best_kept = 10;
  static constexpr std::size_t kept_for_a_player = 5;
  static constexpr std::size_t max_files = 500;
  static constexpr std::size_t max_replays = 50;

  Morgue(Ledger& ledger, UndoLog& undo);

  /// Returns its number.
  int add(const Run& run, const Replay& replay, Instant now);
  const std::map<int, EndedRun>& all() const { return runs_.all(); }
  bool has_replay(int number) const;
  /// It must have one.
  Replay replay(int number) const;

  void rename_player(const std::string& from, const std::string& to);
  void erase_player(const std::string& account);

 private:
  struct Form;

  void erase(int number);
  void prune();

  Ledger& ledger_;
  StoredMap<int, EndedRun, Form> runs_;
};

}  // namespace mudlark::dungeon
