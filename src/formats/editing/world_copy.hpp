#pragma once

#include "base/folders.hpp"
#include "formats/editing/commit.hpp"

// Copies of a world: a real one, and one that only shows what an edit would make of it.
namespace mudlark::editing {

/// Its `lib` folder; or its world folder, if that stands alone. Throws Failure.
std::filesystem::path root_of(const std::string& world);

/// Copies the files that the loader reads, and not the players' or any others. The new folder
/// appears only once it is whole. Throws.
void copy_world(const std::filesystem::path& root, const std::filesystem::path& to);

/// A folder that the loader takes for the world with some changes made. All else in it is links.
class StagedWorld {
 public:
  StagedWorld(std::filesystem::path root, const std::vector<FileChange>& changes);

  const std::filesystem::path& path() const { return folder_.path; }
  /// With its own path replaced by the world's.
  std::string as_in_world(std::string text) const;

 private:
  void open_up(const std::filesystem::path& folder) const;

  std::filesystem::path root_;
  WorkFolder folder_;
};

}  // namespace mudlark::editing
