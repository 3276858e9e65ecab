#include "base/descriptor.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "base/failure.hpp"

namespace mudlark {
namespace {

constexpr std::uintmax_t most_mebibytes = 16;

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Descriptor Descriptor::open(const std::filesystem::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file) fail_to("open " + path.string());
  return file;
}

void fail_to(std::string_view what) {
  throw Failure(fmt::format("cannot {}: {}", what, std::generic_category().message(errno)));
}

std::optional<std::string> read_bytes(const std::filesystem::path& path) {
  if (!exists(path)) return std::nullopt;
  if (!is_regular_file(path)) throw Failure(path.string() + " is not a file");
  const std::uintmax_t size = file_size(path);
  if (size > most_mebibytes << 20)
    throw Failure(fmt::format("{} is over the limit of {} MiB", path.string(), most_mebibytes));

  std::string bytes(size, '\0');
  const ssize_t length = read(Descriptor::open(path, O_RDONLY).number(), bytes.data(), size);
  if (length < 0) fail_to("read " + path.string());
  bytes.resize(static_cast<std::size_t>(length));
  return bytes;
}

void write_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) fail_to("write " + path.string());
}

}  // namespace mudlark
