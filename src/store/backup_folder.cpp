#include "store/backup_folder.hpp"

#include <algorithm>
#include <ctime>
#include <set>

#include <fmt/chrono.h>

#include "base/folders.hpp"

namespace mudlark::store {
namespace {

constexpr std::string_view regular_prefix = "auto-";
constexpr std::string_view migration_prefix = "before-upgrade-";

std::string backup_name(std::string_view prefix, Instant when) {
  return fmt::format("{}{:%Y%m%d-%H%M%S}", prefix,
                     fmt::gmtime(static_cast<std::time_t>(to_millis(when) / 1000)));
}

/// The time that a name starts with, and what follows it.
std::optional<std::pair<Instant, std::string>> read_backup_name(const std::string& name,
                                                                std::string_view prefix) {
  std::tm parts{};
  const char* rest = name.starts_with(prefix)
                         ? strptime(name.c_str() + prefix.size(), "%Y%m%d-%H%M%S", &parts)
                         : nullptr;
  if (!rest) return std::nullopt;
  return std::pair(Instant(std::chrono::seconds(timegm(&parts))), std::string(rest));
}

std::int64_t week_of(Instant when) {
  constexpr Duration monday_to_epoch = 24h * 3;  // The epoch was a Thursday.
  return (when.time_since_epoch() + monday_to_epoch) / (24h * 7);
}

}  // namespace

std::filesystem::path BackupFolder::take(const std::string& data, Instant now,
                                         const WithDoorLocked& pause) const {
  return take_as(regular_prefix, data, now, pause);
}

std::filesystem::path BackupFolder::take_before_migration(const std::string& data,
                                                          Instant now) const {
  return take_as(migration_prefix, data, now, {});
}

std::filesystem::path BackupFolder::take_as(std::string_view prefix, const std::string& data,
                                            Instant now, const WithDoorLocked& pause) const {
  make_folder(folder_, std::filesystem::perms::owner_all);
  while (exists(folder_ / backup_name(prefix, now))) now += 1s;
  std::filesystem::path path = folder_ / backup_name(prefix, now);
  back_up(data, path, pause);
  return path;
}

std::vector<std::pair<Instant, std::filesystem::path>> BackupFolder::list(
    std::string_view prefix) const {
  std::vector<std::pair<Instant, std::filesystem::path>> found;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
    const auto name = read_backup_name(entry.path().filename(), prefix);
    if (name && name->second.empty()) found.emplace_back(name->first, entry.path());
  }
  std::ranges::sort(found, std::greater());
  return found;
}

std::optional<Instant> BackupFolder::newest() const {
  const auto all = list(regular_prefix);
  return all.empty() ? std::nullopt : std::optional(all.front().first);
}

void BackupFolder::prune(const BackupRule& rule, Instant now) const {
  std::set<std::int64_t> weeks;
  for (int place = 0; const auto& [when, path] : list(regular_prefix)) {
    const bool is_for_its_week =
        std::ssize(weeks) < rule.weeks && weeks.insert(week_of(when)).second;
    if (++place > rule.newest && !is_for_its_week) remove_all(path);
  }
  for (const auto& [when, path] : list(migration_prefix)) {
    if (now - when > migration_backup_time) remove_all(path);
  }
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
    for (const std::string_view prefix : {regular_prefix, migration_prefix}) {
      const auto name = read_backup_name(entry.path().filename(), prefix);
      if (name && name->second.starts_with(".partial-")) remove_all(entry.path());
    }
  }
}

}  // namespace mudlark::store
