#include "base/file_descriptor.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/failure.hpp"

namespace mudlark {
namespace {

constexpr std::uintmax_t max_mebibytes = 16;

}  // namespace

FileDescriptor::~FileDescriptor() {
  if (number_ >= 0) close(number_);
}

FileDescriptor FileDescriptor::open(const std::filesystem::path& path, int flags) {
  FileDescriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file) throw_errno("open " + path.string());
  return file;
}

void throw_errno(std::string_view what) {
  throw Failure(fmt::format("cannot {}: {}", what, std::generic_category().message(errno)));
}

std::optional<std::string> read_bytes(const std::filesystem::path& path) {
  if (!exists(path)) return std::nullopt;
  if (!is_regular_file(path)) throw Failure(path.string() + " is not a file");
  const std::uintmax_t size = file_size(path);
  if (size > max_mebibytes << 20)
    throw Failure(fmt::format("{} is over the limit of {} MiB", path.string(), max_mebibytes));

  std::string bytes(size, '\0');
  const ssize_t length = read(FileDescriptor::open(path, O_RDONLY).number(), bytes.data(), size);
  if (length < 0) throw_errno("read " + path.string());
  bytes.resize(static_cast<std::size_t>(length));
  return bytes;
}

void write_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw_errno("write " + path.string());
}

}  // namespace mudlark
