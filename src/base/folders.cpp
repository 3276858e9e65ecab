#include "base/folders.hpp"

#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_descriptor.hpp"

namespace mudlark {

namespace fs = std::filesystem;

void sync_path(const fs::path& path) {
  if (fsync(FileDescriptor::open(path, O_RDONLY).number()) != 0)
    throw_errno("store " + path.string());
}

void make_folder(const fs::path& folder, fs::perms mode) {
  const fs::path whole = (absolute(folder) / "").parent_path();
  if (std::error_code unreadable; is_directory(whole, unreadable)) return;
  make_folder(whole.parent_path());
  // Another process may have been quicker.
  if (mkdir(whole.c_str(), static_cast<mode_t>(mode)) != 0 && errno != EEXIST)
    throw_errno("make the folder " + whole.string());
  sync_path(whole.parent_path());
}

void set_access(const fs::path& path, const FileAccess& with) {
  // The file is never opened: closing it would drop any lock that SQLite has on it.
  struct stat now{};
  if (lstat(path.c_str(), &now) != 0 || S_ISLNK(now.st_mode)) return;

  if (now.st_uid == geteuid()) {
    const bool in_group = with.group && (now.st_gid == with.group ||
                                         lchown(path.c_str(), now.st_uid, *with.group) == 0);
    const mode_t owner = now.st_mode & S_IRWXU;
    mode_t mode = owner;
    if (in_group) mode |= owner >> 3U | (S_ISDIR(now.st_mode) ? S_ISGID : 0);
    // We are outside the group, and so are let in by an access list, whose mask these bits are.
    if (with.group && !in_group) mode |= now.st_mode & S_IRWXG;
    if (with.everyone) mode |= owner >> 3U | owner >> 6U;
    // It may have just gone, or be on a file system that has no modes.
    if (mode != (now.st_mode & ALLPERMS) &&
        fchmodat(AT_FDCWD, path.c_str(), mode, AT_SYMLINK_NOFOLLOW) != 0 && errno != ENOENT &&
        errno != EPERM && errno != ENOTSUP)
      throw_errno("set the mode of " + path.string());
  }
  std::error_code not_a_folder;
  for (const auto& entry : fs::directory_iterator(path, not_a_folder)) set_access(entry, with);
}

WorkFolder::WorkFolder(const std::filesystem::path& stem) {
  std::string name = stem.string() + ".partial-XXXXXX";
  if (!mkdtemp(name.data())) throw_errno("write in " + stem.parent_path().string());
  path = name;
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace mudlark
