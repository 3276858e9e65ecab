#include "app/backup_schedule.hpp"

#include "asylum/files/locks.hpp"
#include "store/folder_lock.hpp"

namespace mudlark::app {
namespace {

/// So that a server which keeps failing as it starts does not fill its backups with that.
constexpr Duration wait_after_start = 10min;
constexpr Duration wait_after_failure = 1h;

}  // namespace

void with_asylum_locked(const std::string& folder, const std::function<void()>& copy) {
  asylum::Locks locks(folder);
  const asylum::Locks::Guard guard(locks);
  copy();
}

BackupSchedule::BackupSchedule(Hub& hub, Worker& worker, std::string data, BackupOptions options)
    : hub_(hub),
      worker_(worker),
      data_(std::move(data)),
      options_(std::move(options)),
      in_data_(std::filesystem::path(data_) / store::backups_folder),
      chosen_(options_.folder.empty() ? in_data_ : store::BackupFolder(options_.folder)),
      last_success_(chosen_.newest()) {
  if (!options_.is_enabled) return;
  const Instant now = hub.timers.now();
  const Instant due = std::min(last_success_.value_or(Instant()), now) + options_.every;
  hub.timers.at(std::max(due, now + std::min(wait_after_start, options_.every)),
                [this] { start(); });
}

std::string BackupSchedule::take_and_prune(Instant now) const {
  std::string path = chosen_.take(data_, now, with_asylum_locked);
  // Only now, so that old ones are never given up for one that failed.
  chosen_.prune(options_.rule, now);
  in_data_.prune(options_.rule, now);
  return path;
}

void BackupSchedule::start() {
  if (hub_.is_stopping()) return;
  take([this](const std::string& problem) {
    const Duration wait =
        problem.empty() ? options_.every : std::min(wait_after_failure, options_.every);
    hub_.timers.after(wait, [this] { start(); });
    if (!problem.empty())
      hub_.log.error("the backup failed, and will be tried again in {}: {}", describe(wait),
                     problem);
  });
}

void BackupSchedule::take(const std::function<void(const std::string&)>& then) {
  struct Result {
    std::string path;
    std::optional<std::string> failure;
  };
  const auto result = std::make_shared<Result>();
  const Instant now = hub_.timers.now();
  const auto copy = [this, result, now] {
    try {
      result->path = take_and_prune(now);
    } catch (const std::exception& error) {
      result->failure = error.what();
    }
  };
  worker_.run(copy, [this, result, now, then] {
    if (result->failure) {
      ++failures_;
    } else {
      last_success_ = now;
      hub_.log.info("backed up in {}", result->path);
    }
    then(result->failure.value_or(""));
  });
}

}  // namespace mudlark::app
