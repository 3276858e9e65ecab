#include "formats/text_file.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_descriptor.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/codes.hpp"

namespace mudlark::formats {
namespace {

constexpr auto npos = std::string::npos;

std::optional<std::string> read_file(const std::string& path, Diagnostics& diagnostics,
                                     int max_bytes) {
  const auto refuse = [&](std::string_view why) {
    diagnostics.report(codes::unreadable_file, {path}, why);
    return std::nullopt;
  };
  const auto fail = [&](int cause) {
    return refuse("cannot read it: " + std::generic_category().message(cause));
  };
  // Opening a pipe must not wait for a writer.
  const FileDescriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  struct stat facts{};
  if (!file || fstat(file.number(), &facts) != 0) return fail(errno);
  if (!S_ISREG(facts.st_mode)) return fail(S_ISDIR(facts.st_mode) ? EISDIR : ENOTSUP);
  if (facts.st_size > max_bytes)
    return refuse("it is over the limit of " + format_bytes(max_bytes));
  std::string bytes(static_cast<std::size_t>(facts.st_size), '\0');
  for (std::size_t have = 0; have < bytes.size();) {
    const ssize_t got = read(file.number(), &bytes[have], bytes.size() - have);
    if (got < 0) return fail(errno);
    if (got == 0) return refuse("it was cut short while it was being read");
    have += static_cast<std::size_t>(got);
  }
  return bytes;
}

std::optional<std::string> read_decoded(const std::string& path, const std::string& encoding,
                                        const Code& if_wrong, std::string_view advice,
                                        Diagnostics& diagnostics, int max_bytes) {
  auto bytes = read_file(path, diagnostics, max_bytes);
  if (!bytes) return std::nullopt;
  Decoded decoded = decode(std::move(*bytes), encoding);
  if (decoded.bad_bytes > 0) {
    const bool is_one = decoded.bad_bytes == 1;
    diagnostics.report(
        if_wrong, {path, decoded.first_bad_line},
        fmt::format("{} {} not {} and {} replaced; {}", decoded.bad_bytes,
                    is_one ? "byte is" : "bytes are", encoding, is_one ? "was" : "were", advice));
  }
  return with_plain_lines(std::move(decoded.text));
}

}  // namespace

std::string with_plain_lines(std::string text) {
  // Old Macs ended lines with CR alone.
  if (text.find('\n') == npos) std::ranges::replace(text, '\r', '\n');
  for (const char unwanted : {'\r', '\0'}) {
    if (text.find(unwanted) != npos) std::erase(text, unwanted);
  }
  return text;
}

std::string with_plain_spaces(std::string text) {
  constexpr std::string_view no_break = "\u00A0";
  if (text.find(no_break) == npos) return text;
  std::string plain;
  std::string_view rest = text;
  for (auto at = rest.find(no_break); at != npos; at = rest.find(no_break)) {
    plain.append(rest.substr(0, at)).push_back(' ');
    rest.remove_prefix(at + no_break.size());
  }
  return plain.append(rest);
}

std::optional<std::string> read_text(const std::string& path, const std::string& encoding,
                                     Diagnostics& diagnostics, int max_bytes) {
  return read_decoded(path, encoding, codes::wrong_encoding,
                      "name the file's encoding with --encoding", diagnostics, max_bytes);
}

std::optional<std::string> read_utf8_text(const std::string& path, Diagnostics& diagnostics,
                                          int max_bytes) {
  Code code = codes::wrong_encoding;
  code.remedy = "Save it as UTF-8, or convert it with iconv.";
  return read_decoded(path, "UTF-8", code, "a file of this kind must be UTF-8", diagnostics,
                      max_bytes);
}

std::optional<std::string> read_spaced_text(const std::string& path, const std::string& encoding,
                                            Diagnostics& diagnostics, int max_bytes) {
  auto text = read_text(path, encoding, diagnostics, max_bytes);
  if (text) text = with_plain_spaces(std::move(*text));
  return text;
}

}  // namespace mudlark::formats
