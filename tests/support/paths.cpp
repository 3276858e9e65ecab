#include "support/paths.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace mudlark::test {

namespace fs = std::filesystem;

std::string project(std::string_view path) { return MUDLARK_ROOT "/" + std::string(path); }

std::string corpus(std::string_view path) {
  return project("../shared/corpus/") + std::string(path);
}

bool has_corpus() { return fs::exists(corpus("circle31")); }

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::map<std::string, std::string> read_folder(const std::string& path) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(path)] = read_file(entry.path());
  }
  return files;
}

TempFolder::TempFolder() : path_(fs::temp_directory_path() / "mudlark-test-XXXXXX") {
  if (!mkdtemp(path_.data())) throw std::runtime_error("cannot make " + path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void TempFolder::write(std::string_view name, std::string_view text) const {
  const fs::path file = *this / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
}

void TempFolder::copy(const std::string& folder) const {
  // File by file, so that a read-only original gives a copy that can be changed.
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      write(fs::relative(entry.path(), folder).native(), read_file(entry.path()));
  }
}

}  // namespace mudlark::test
