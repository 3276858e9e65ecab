#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/file_descriptor.hpp"

// Changes several of a world's files so that, whatever happens, all are changed or none is. Each
// of these throws Failure.
namespace mudlark::editing {

struct FileChange {
  std::string path;                   ///< From the world's root.
  std::optional<std::string> before;  ///< Nothing if there is no such file.
  std::optional<std::string> after;
};

/// Nothing if there is no such file.
std::optional<std::string> read_whole_file(const std::filesystem::path& path);

/// Keeps other processes from changing or copying the world, while it lasts.
class WorldLock {
 public:
  explicit WorldLock(const std::filesystem::path& root);

 private:
  FileDescriptor folder_;
};

// A commit takes three steps, the first two under a lock.

/// Puts the new files beside the old, and then a journal in the root. Once that is there, the
/// change is certain. If this throws, as it does when a file is no longer as `before`, nothing has
/// changed.
void begin_commit(const std::filesystem::path& root, const std::vector<FileChange>& changes,
                  std::string_view note);
/// Moves the new files into place, and returns the journal's note. It is also what a start calls,
/// in case of a crash. With no journal, it clears away what was begun and returns nothing.
std::optional<std::string> finish_commit(const std::filesystem::path& root);
/// Once the note has been stored. It never throws.
void forget_commit(const std::filesystem::path& root);

/// Whether a commit was begun and not forgotten.
bool has_commit(const std::filesystem::path& root);

}  // namespace mudlark::editing
