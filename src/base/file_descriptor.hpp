#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// File descriptors, and reading and writing whole files.
namespace mudlark {

/// Owns a file descriptor.
class FileDescriptor {
 public:
  FileDescriptor() = default;
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor();

  /// With the flags of open(2), and closed on exec. Throws Failure.
  static FileDescriptor open(const std::filesystem::path& path, int flags);

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Throws Failure with "cannot `what`", and the reason that errno gives.
[[noreturn]] void throw_errno(std::string_view what);

/// A whole file, or nothing if there is none. Throws Failure, as it does for one over 16 MiB.
std::optional<std::string> read_bytes(const std::filesystem::path& path);
/// Throws Failure.
void write_bytes(const std::filesystem::path& path, std::string_view bytes);

}  // namespace mudlark
