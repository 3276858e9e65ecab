#include "store/backup.hpp"

#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/folders.hpp"
#include "formats/editing/world_copy.hpp"
#include "session/data_folder.hpp"
#include "store/database.hpp"

namespace mudlark::store {
namespace {

namespace fs = std::filesystem;

/// The door game's files are its database.
constexpr std::string_view asylum_folder = "asylum";
/// What a restore replaces, even if the backup has none.
constexpr std::array<std::string_view, 6> contents{own_world_folder,     asylum_folder,
                                                   "mudlark.db-journal", "mudlark.db-shm",
                                                   "mudlark.db-wal",     database_name};

fs::path database_in(const std::string& folder) {
  const fs::path path = fs::absolute(folder) / database_name;
  if (!fs::exists(path)) throw Failure(fmt::format("there is no {} in {}", database_name, folder));
  return path;
}

/// If the data folder is an operator's `lib` too, its `world` is only a part of that.
bool has_own_world(const fs::path& data) {
  return fs::is_directory(data / own_world_folder / "world");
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

void copy_data(const fs::path& database, const fs::path& into, const WithDoorLocked& pause) {
  const std::string copy = into / database_name;
  const SqliteConnection source(database, OpenMode::reading);
  if (verified_format(source) == 0)
    throw Failure(database.string() + " holds nothing of Mudlark's");
  try {
    source.prepare("VACUUM INTO ?1").bind(1, copy).step();
  } catch (const Failure& failure) {
    throw Failure(fmt::format("cannot write a copy in {}, of {}", into.parent_path().string(),
                              failure.what()));
  }
  verified_format(SqliteConnection(copy, OpenMode::reading));

  if (const fs::path door = database.parent_path() / asylum_folder; fs::is_directory(door)) {
    const auto copy_door = [&] { copy_folder(door, into / asylum_folder); };
    pause ? pause(door, copy_door) : copy_door();
  }
  if (const fs::path doors = database.parent_path() / doors_folder; fs::is_directory(doors))
    copy_folder(doors, into / doors_folder);
  // Only a link is followed: the copy in a backup is for an operator to put back.
  const fs::path data = database.parent_path();
  if (has_own_world(data))
    editing::copy_world(fs::canonical(data / own_world_folder), into / own_world_folder);
  if (fs::is_symlink(data / edited_world_link) && fs::is_directory(data / edited_world_link))
    editing::copy_world(fs::canonical(data / edited_world_link), into / edited_world_link);
  make_private(into);
  for (const auto& entry : fs::recursive_directory_iterator(into)) {
    if (!entry.is_symlink()) sync_path(entry);
  }
  sync_path(into);
}

/// Returns whether there was anything to move.
bool move_contents(const fs::path& from, const fs::path& to,
                   const std::vector<std::string_view>& names) {
  bool moved = false;
  for (const std::string_view name : names) {
    if (!fs::exists(from / name)) continue;
    make_folder(to, fs::perms::owner_all);
    fs::rename(from / name, to / name);
    moved = true;
  }
  if (moved) sync_path(to);
  return moved;
}

}  // namespace

void back_up(const std::string& data, const std::string& to, const WithDoorLocked& pause) {
  const fs::path database = database_in(data);
  const fs::path target = (fs::absolute(to) / "").lexically_normal().parent_path();
  if (fs::exists(target)) throw Failure(to + " exists already; a backup goes in a new folder");
  const WorkFolder draft(target);
  copy_data(database, draft.path, pause);
  fs::rename(draft.path, target);
  sync_path(target.parent_path());
}

std::string restore(const std::string& backup, const std::string& data) {
  const fs::path database = database_in(backup);
  const FolderLock lock(data);
  const WorkFolder draft(fs::absolute(data) / restore_draft_stem);
  copy_data(database, draft.path, {});
  for (const auto& entry : fs::directory_iterator(draft.path)) lock.give_to_owner(entry);

  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside); ++number)
    aside = fs::path(data) / fmt::format("{}{}", set_aside_prefix, number);
  std::vector<std::string_view> names(contents.begin(), contents.end());
  // Older backups do not include the other doors' files, so the present ones are then kept.
  if (fs::exists(draft.path / doors_folder)) names.insert(names.begin(), doors_folder);
  if (fs::exists(fs::path(data) / own_world_folder) && !has_own_world(data)) {
    if (has_own_world(draft.path))
      throw Failure(fmt::format("the backup has a world of its own, and {} holds another", data));
    std::erase(names, own_world_folder);
  }
  const bool replaced = move_contents(data, aside, names);
  move_contents(draft.path, data, names);
  for (const fs::path& left : unfinished_restores(data)) fs::remove_all(left);
  sync_path(data);
  return replaced ? aside : "";
}

}  // namespace mudlark::store
