#pragma once

#include <string>

namespace mudlark::store {

/// Makes a data folder if need be, and keeps other Mudlarks out of it. The system drops the lock
/// when the process ends, however it ends.
class FolderLock {
 public:
  /// Throws Failure.
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace mudlark::store
