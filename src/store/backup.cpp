#include "store/backup.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "store/database.hpp"

namespace mudlark::store {
namespace {

namespace fs = std::filesystem;

/// The door game's files are its database.
constexpr std::string_view door_folder = "asylum";
/// All that is Mudlark's in a data folder.
constexpr std::array<std::string_view, 5> contents{
    door_folder, "mudlark.db-journal", "mudlark.db-shm", "mudlark.db-wal", database_name};

[[noreturn]] void fail(std::string_view action, const fs::path& path) {
  throw Failure(fmt::format("cannot {} {}: {}", action, path.string(),
                            std::generic_category().message(errno)));
}

void flush(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
  if (descriptor >= 0) close(descriptor);
  if (!flushed) fail("store", path);
}

/// A private folder to work in. Whatever is still in it at the end is removed.
class Draft {
 public:
  explicit Draft(const fs::path& stem) {
    std::string name = stem.string() + ".partial-XXXXXX";
    if (!mkdtemp(name.data())) fail("write in", stem.parent_path());
    path = name;
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

fs::path database_in(const std::string& folder) {
  const fs::path path = fs::absolute(folder) / database_name;
  if (!fs::exists(path)) throw Failure(fmt::format("there is no {} in {}", database_name, folder));
  return path;
}

/// A caller's own files come and go with the call, so one that has just gone is passed over.
void copy_folder(const fs::path& from, const fs::path& to) {
  fs::create_directory(to);
  for (const auto& entry : fs::directory_iterator(from)) {
    const fs::path copy = to / entry.path().filename();
    try {
      if (fs::is_directory(entry.symlink_status())) {
        copy_folder(entry, copy);
      } else if (entry.is_symlink() || entry.is_regular_file()) {
        fs::copy(entry, copy, fs::copy_options::copy_symlinks);
      }
    } catch (const fs::filesystem_error& error) {
      if (error.code() != std::errc::no_such_file_or_directory) throw;
    }
  }
}

void copy_data(const fs::path& database, const fs::path& into, const DoorPause& pause) {
  const std::string copy = into / database_name;
  const Connection source(database, Access::reading);
  if (verified_format(source) == 0)
    throw Failure(database.string() + " holds nothing of Mudlark's");
  try {
    source.prepare("VACUUM INTO ?1").bind(1, copy).step();
  } catch (const Failure& failure) {
    throw Failure(fmt::format("cannot write a copy in {}, of {}", into.parent_path().string(),
                              failure.what()));
  }
  verified_format(Connection(copy, Access::reading));

  if (const fs::path door = database.parent_path() / door_folder; fs::is_directory(door)) {
    const auto copy_door = [&] { copy_folder(door, into / door_folder); };
    pause ? pause(door, copy_door) : copy_door();
  }
  for (const auto& entry : fs::recursive_directory_iterator(into)) {
    if (!entry.is_symlink()) flush(entry);
  }
  flush(into);
}

/// Returns whether there was anything to move.
bool move_contents(const fs::path& from, const fs::path& to) {
  bool moved = false;
  for (const std::string_view name : contents) {
    if (!fs::exists(from / name)) continue;
    fs::create_directory(to);
    fs::rename(from / name, to / name);
    moved = true;
  }
  if (moved) flush(to);
  return moved;
}

}  // namespace

void back_up(const std::string& data, const std::string& to, const DoorPause& pause) {
  const fs::path database = database_in(data);
  const fs::path target = (fs::absolute(to) / "").lexically_normal().parent_path();
  if (fs::exists(target)) throw Failure(to + " exists already; a backup goes in a new folder");
  const Draft draft(target);
  copy_data(database, draft.path, pause);
  fs::rename(draft.path, target);
  flush(target.parent_path());
}

std::string restore(const std::string& backup, const std::string& data) {
  const fs::path database = database_in(backup);
  const FolderLock lock(data);
  const Draft draft(fs::absolute(data) / "restore");
  copy_data(database, draft.path, {});

  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside); ++number)
    aside = fs::path(data) / fmt::format("before-restore-{}", number);
  const bool replaced = move_contents(data, aside);
  move_contents(draft.path, data);
  return replaced ? aside : "";
}

}  // namespace mudlark::store
