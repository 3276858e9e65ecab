#pragma once

#include "session/hub.hpp"
#include "store/backup_folder.hpp"

// Takes backups while the server runs.
namespace mudlark::app {

struct BackupOptions {
  bool is_enabled = true;
  std::string folder;  ///< Empty for `backups`, in the data folder.
  Duration every = 24h;
  store::BackupRule rule;
};

/// Holds the asylum still while its files are copied.
void with_asylum_locked(const std::string& folder, const std::function<void()>& copy);

class BackupSchedule {
 public:
  /// `worker` does the copying.
  BackupSchedule(Hub& hub, Worker& worker, std::string data, BackupOptions options);
  BackupSchedule(const BackupSchedule&) = delete;
  BackupSchedule& operator=(const BackupSchedule&) = delete;

  /// Takes one now. `then` is given the reason if it failed.
  void take(const std::function<void(const std::string& problem)>& then);

  std::int64_t failures() const { return failures_; }
  std::optional<Instant> last_success() const { return last_success_; }

 private:
  void start();
  /// On the worker. Returns where the backup is.
  std::string take_and_prune(Instant now) const;

  Hub& hub_;
  Worker& worker_;
  std::string data_;
  BackupOptions options_;
  store::BackupFolder in_data_;
  store::BackupFolder chosen_;
  std::optional<Instant> last_success_;
  std::int64_t failures_ = 0;
};

}  // namespace mudlark::app
