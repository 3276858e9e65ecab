#pragma once

#include <map>
#include <string>
#include <string_view>

// Paths to the project's files and the corpus, and temporary folders.
namespace mudlark::test {

/// A path from the top of the project.
std::string project(std::string_view path);
/// A path under ../shared/corpus, which is not part of the project.
std::string corpus(std::string_view path);
bool has_corpus();

std::string read_file(const std::string& path);
/// The bytes of each file, by its path from the folder.
std::map<std::string, std::string> read_folder(const std::string& path);

/// An empty folder that is removed afterwards.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::string& path() const { return path_; }
  std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }
  /// Makes the file, and any folders above it.
  void write(std::string_view name, std::string_view text) const;
  /// Copies in what a folder holds.
  void copy(const std::string& folder) const;

 private:
  std::string path_;
};

}  // namespace mudlark::test

#define NEEDS_CORPUS() \
  if (!::mudlark::test::has_corpus()) GTEST_SKIP() << "../shared/corpus is absent"
