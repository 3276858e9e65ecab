#include "store/folder_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/folders.hpp"

namespace mudlark::store {

namespace fs = std::filesystem;

std::vector<fs::path> unfinished_restores(const std::string& folder) {
  std::vector<fs::path> drafts;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (entry.path().filename().string().starts_with(
            fmt::format("{}.partial-", restore_draft_stem)))
      drafts.push_back(entry);
  }
  return drafts;
}

FolderLock::FolderLock(const std::string& folder) {
  try {
    make_folder(folder, fs::perms::owner_all);
    descriptor_ = FileDescriptor::open(folder, O_RDONLY | O_DIRECTORY);
  } catch (const std::runtime_error& error) {
    throw Failure(fmt::format("cannot use {} as the data folder: {}", folder, error.what()));
  }
  if (flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0) {
    throw Failure(fmt::format(
        "another Mudlark is using the data folder {}; stop it first, or choose another with --data",
        folder));
  }
  // A folder that was there already keeps its mode, since it may hold others' things as well.
  for (const auto& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(database_name) || name.starts_with(set_aside_prefix) ||
        name == doors_folder || name == backups_folder)
      make_private(entry);
  }
}

void FolderLock::give_to_owner(const fs::path& made) const {
  struct stat folder{};
  if (geteuid() != 0 || fstat(descriptor_.number(), &folder) != 0 || folder.st_uid == 0) return;
  // From the inside out, so that the owner can change nothing that is still to be given.
  if (is_directory(symlink_status(made))) {
    for (const auto& entry : fs::directory_iterator(made)) give_to_owner(entry);
  }
  if (lchown(made.c_str(), folder.st_uid, folder.st_gid) != 0 && errno != EPERM && errno != ENOTSUP)
    throw_errno("set the owner of " + made.string());
}

}  // namespace mudlark::store
