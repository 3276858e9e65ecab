#pragma once

#include <string>

#include "base/file_descriptor.hpp"

// Keeps two servers from using one data folder.
namespace mudlark::store {

// Names within a data folder.
inline constexpr std::string_view database_name = "mudlark.db";
inline constexpr std::string_view doors_folder = "doors";
inline constexpr std::string_view set_aside_prefix = "before-restore-";

/// Makes a data folder if need be, makes the data in it private, and locks it against other
/// processes. The system drops the lock when the process ends, however it ends.
class FolderLock {
 public:
  /// Throws Failure.
  explicit FolderLock(const std::string& folder);

 private:
  FileDescriptor descriptor_;
};

}  // namespace mudlark::store
