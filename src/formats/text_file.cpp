#include "formats/text_file.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "base/unicode.hpp"

namespace mudlark::formats {
namespace {

constexpr Code unreadable{"unreadable-file", Severity::error,
                          "Check the file's name, size and permissions."};
constexpr Code wrong_encoding{"encoding", Severity::warning,
                              "Pass --encoding (often latin1), or set `encoding` in world.toml."};

}  // namespace

std::optional<std::string> read_text(const std::string& path, const std::string& encoding,
                                     Diagnostics& diagnostics) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error || size > most_file_bytes) {
    diagnostics.report(unreadable, {path},
                       error
                           ? "cannot read it: " + error.message()
                           : fmt::format("it is over the limit of {} MiB", most_file_bytes >> 20));
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    diagnostics.report(unreadable, {path}, "cannot read it");
    return std::nullopt;
  }

  Decoded decoded = decode(std::move(bytes), encoding);
  if (decoded.bad_bytes > 0) {
    diagnostics.report(wrong_encoding, {path, decoded.first_bad_line},
                       fmt::format("{} bytes are not {} and were replaced; name the file's "
                                   "encoding with --encoding",
                                   decoded.bad_bytes, encoding));
  }
  // Old Macs ended lines with CR alone.
  if (decoded.text.find('\n') == std::string::npos) std::ranges::replace(decoded.text, '\r', '\n');
  for (const char unwanted : {'\r', '\0'}) {
    if (decoded.text.find(unwanted) != std::string::npos) std::erase(decoded.text, unwanted);
  }
  return std::move(decoded.text);
}

}  // namespace mudlark::formats
