#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/file_descriptor.hpp"

// Keeps two servers from using one data folder.
namespace mudlark::store {

// Names within a data folder.
inline constexpr std::string_view database_name = "mudlark.db";
inline constexpr std::string_view doors_folder = "doors";
inline constexpr std::string_view backups_folder = "backups";
inline constexpr std::string_view set_aside_prefix = "before-restore-";
inline constexpr std::string_view restore_draft_stem = "restore";

/// The drafts that restores have left there by being cut short. The data may be half replaced.
std::vector<std::filesystem::path> unfinished_restores(const std::string& folder);

/// Makes a data folder if need be, makes the data in it private, and locks it against other
/// processes. The system drops the lock when the process ends, however it ends.
class FolderLock {
 public:
  /// Throws Failure.
  explicit FolderLock(const std::string& folder);

  /// Root gives what it has made, with all that is in it, to the data folder's owner, who could not
  /// otherwise open it. For any other user this does nothing. Throws Failure.
  void give_to_owner(const std::filesystem::path& made) const;

 private:
  FileDescriptor descriptor_;
};

}  // namespace mudlark::store
