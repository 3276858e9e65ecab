#pragma once

#include <filesystem>
#include <optional>

#include <sys/types.h>

// Creates folders durably, and sets file permissions. All of these throw Failure.
namespace mudlark {

/// Waits until a file's bytes, or a folder's list of names, are on the disk.
void sync_path(const std::filesystem::path& path);

/// Makes a folder, and any above it, so that they outlast a power cut. Only the last has `mode`.
void make_folder(const std::filesystem::path& folder,
                 std::filesystem::perms mode = std::filesystem::perms::all);

/// Who has the same rights to a file as its owner. Nobody else has any.
struct FileAccess {
  std::optional<gid_t> group;
  bool everyone = false;
};

/// Applies to a file, or to a folder and all that is in it. It passes over links, what is absent,
/// and what is another user's.
void set_access(const std::filesystem::path& path, const FileAccess& with);
inline void make_private(const std::filesystem::path& path) { set_access(path, {}); }

/// A private folder to work in. Whatever is still in it at the end is removed.
class WorkFolder {
 public:
  /// It is made beside `stem`, with a name that starts so.
  explicit WorkFolder(const std::filesystem::path& stem);
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder();

  std::filesystem::path path;
};

}  // namespace mudlark
