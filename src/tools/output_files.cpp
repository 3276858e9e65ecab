#include "tools/output_files.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>

#include <fmt/core.h>
#include <unistd.h>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace mudlark::tools {
namespace {

namespace fs = std::filesystem;

/// Makes a file that must not be there yet. Streams would not say why they failed.
void create_file(const fs::path& path, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), "wbx");
  if (!file) throw std::system_error(errno, std::generic_category());
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && written) return;
  const int cause = errno;
  fs::remove(path);
  throw std::system_error(cause, std::generic_category());
}

[[noreturn]] void fail(const std::string& path, const std::system_error& error) {
  throw Failure(fmt::format("cannot write {}: {}", path, error.code().message()));
}

}  // namespace

void replace_file(const std::string& path, std::string_view text) {
  const std::string draft = fmt::format("{}.{}.part", path, getpid());
  try {
    create_file(draft, text);
    fs::rename(draft, path);
  } catch (const std::system_error& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    fail(path, error);
  }
}

void fill_folder(const std::string& path, const circle::Files& files) {
  std::error_code ignored;
  if (fs::exists(path, ignored) && !(fs::is_directory(path) && fs::is_empty(path))) {
    throw Failure(path + " is already there: choose a new or empty folder");
  }
  std::vector<fs::path> made;
  try {
    if (fs::create_directories(path)) made.emplace_back(path);
    for (const auto& [name, text] : files) {
      const fs::path file = fs::path(path) / name;
      made.push_back(path / *fs::path(name).begin());
      fs::create_directories(file.parent_path());
      create_file(file, text);
    }
  } catch (const std::system_error& error) {
    for (const fs::path& one : made) fs::remove_all(one, ignored);
    fail(path, error);
  }
}

std::string extension_of(const std::string& path) {
  return lowered(fs::path(path).extension().native());
}

}  // namespace mudlark::tools
