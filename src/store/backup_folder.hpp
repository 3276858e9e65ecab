#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "store/backup.hpp"

// A folder of the backups that take themselves: their names, and which are kept.
namespace mudlark::store {

struct BackupRule {
  int newest = 7;  ///< So many of the newest are kept,
  int weeks = 4;   ///< and the newest of each of so many weeks, from Monday.
};

/// How long one that was taken before a migration is kept.
inline constexpr Duration migration_backup_time = 24h * 30;

/// It touches only what has a name that it gives, such as "auto-20261231-090000". Its calls throw
/// Failure, or an error of the file system.
class BackupFolder {
 public:
  explicit BackupFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Each returns the new backup's path.
  std::filesystem::path take(const std::string& data, Instant now,
                             const WithDoorLocked& pause) const;
  std::filesystem::path take_before_migration(const std::string& data, Instant now) const;

  /// When the last of the regular ones was taken.
  std::optional<Instant> newest() const;
  /// Removes what the rule does not keep, and what a crash left unfinished.
  void prune(const BackupRule& rule, Instant now) const;

 private:
  /// The newest first.
  std::vector<std::pair<Instant, std::filesystem::path>> list(std::string_view prefix) const;
  std::filesystem::path take_as(std::string_view prefix, const std::string& data, Instant now,
                                const WithDoorLocked& pause) const;

  std::filesystem::path folder_;
};

}  // namespace mudlark::store
