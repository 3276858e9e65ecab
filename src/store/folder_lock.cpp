#include "store/folder_lock.hpp"

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/failure.hpp"

namespace mudlark::store {

namespace fs = std::filesystem;

FolderLock::FolderLock(const std::string& folder) {
  std::error_code error;
  // It holds password hashes and private letters.
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (!error) descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) {
    if (!error) error = {errno, std::generic_category()};
    throw Failure(fmt::format("cannot use {} as the data folder: {}", folder, error.message()));
  }
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    close(descriptor_);
    throw Failure(fmt::format(
        "another Mudlark is using the data folder {}; stop it first, or choose another with --data",
        folder));
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace mudlark::store
