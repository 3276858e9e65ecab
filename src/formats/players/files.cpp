#include "formats/players/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <utility>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/text_file.hpp"

namespace mudlark::players {

namespace fs = std::filesystem;

Instant from_seconds(std::int64_t seconds) {
  constexpr std::int64_t far_off = std::int64_t{1} << 33;
  return from_millis(1000 * std::clamp<std::int64_t>(seconds, 0, far_off));
}

std::uint64_t BinaryRecord::raw(std::size_t offset, std::size_t size) const {
  std::uint64_t number = 0;
  while (size > 0) number = number << 8 | static_cast<unsigned char>(bytes_.at(offset + --size));
  return number;
}

std::int64_t BinaryRecord::word(std::size_t index) const {
  return width_ == WordSize::wide ? static_cast<std::int64_t>(raw(8 * index, 8)) : int32(4 * index);
}

std::string_view BinaryRecord::text(std::size_t offset, std::size_t size) const {
  const std::string_view field = bytes_.substr(offset, size);
  return field.substr(0, field.find('\0'));
}

bool TextLines::has_more() {
  // Files that were joined together have a byte order mark at each join, which decoding drops.
  const auto is_blank = [](std::string line) {
    remove_byte_order_mark(line);
    return trim(line).empty();
  };
  while (next_ < bytes_.size() && is_blank(std::string(peek()))) take();
  return next_ < bytes_.size();
}

std::string_view TextLines::peek() const {
  std::string_view rest = std::string_view(bytes_).substr(next_);
  return take_line(rest);
}

std::string_view TextLines::take() {
  const std::string_view line = take_bytes();
  if (std::ranges::all_of(line, is_plain)) return line;
  return decoded_.emplace_back(folder_.decode(fmt::format("{}:{}", file_, line_), line));
}

std::string_view TextLines::take_bytes() {
  if (next_ >= bytes_.size()) fail("the file is cut off");
  const std::string_view line = peek();
  next_ = std::min(next_ + line.size() + 1, bytes_.size());
  ++line_;
  return trim_end(line);
}

std::string TextLines::take_string() {
  std::string text;
  for (;;) {
    const std::string_view line = take();
    if (line.ends_with('~')) return text.append(line.substr(0, line.size() - 1));
    text.append(line).append("\n");
  }
}

std::int64_t TextLines::long_number(std::string_view& line) const {
  const std::string_view word = take_word(line);
  if (const auto number = parse_long(word)) return *number;
  fail(word.empty() ? "a number is missing" : "a number is expected");
}

int TextLines::number(std::string_view& line) const {
  const std::int64_t number = long_number(line);
  if (!std::in_range<int>(number)) fail("a number is too large");
  return static_cast<int>(number);
}

Bits TextLines::flags(std::string_view& line) const {
  Bits all;
  for (std::size_t first = 0; first < all.size(); first += 32) {
    const std::string_view word = take_word(line);
    if (const auto number = parse_long(word)) {
      all |= Bits(static_cast<std::uint32_t>(*number)) << first;
      continue;
    }
    for (const char letter : word) {
      const std::size_t bit = std::string_view("abcdefghijklmnopqrstuvwxyzABCDEF").find(letter);
      if (bit == std::string_view::npos) fail("flags are expected");
      all.set(first + bit);
    }
  }
  return all;
}

void TextLines::fail(std::string_view problem) const {
  throw Failure(fmt::format("{}:{}: {}", file_, line_, problem));
}

TaggedLine::TaggedLine(const TextLines& in, std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) in.fail("a tag and a colon are expected");
  tag = trim(line.substr(0, colon));
  value = line.substr(colon + 1);
  // Not `trim`, since a tab starts a colour code.
  value.remove_prefix(std::min(value.find_first_not_of(' '), value.size()));
}

bool LibFolder::has(const std::string& file) const {
  // A file that cannot be looked at is not absent: reading it will say what is wrong.
  std::error_code error;
  const std::uintmax_t size = fs::file_size(fs::path(path_) / file, error);
  return error ? error != std::errc::no_such_file_or_directory : size > 0;
}

bool LibFolder::is_empty(const std::string& file) const {
  std::error_code absent;
  return fs::is_empty(fs::path(path_) / file, absent);
}

std::set<std::string> LibFolder::list(const std::string& folder) const {
  std::set<std::string> names;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(fs::path(path_) / folder, absent))
    names.insert(entry.path().filename());
  return names;
}

std::string LibFolder::bytes(const std::string& file) const {
  const fs::path path = fs::path(path_) / file;
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw Failure(fmt::format("{}: {}", file, error.message()));
  if (size > formats::max_file_bytes)
    throw Failure(
        fmt::format("{}: it is over the limit of {}", file, format_bytes(formats::max_file_bytes)));
  std::string all(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(all.data(), std::ssize(all)))
    throw Failure(fmt::format("{}: {}", file, std::generic_category().message(errno)));
  return all;
}

TextLines LibFolder::lines(const std::string& file) {
  std::string all = bytes(file);
  if (all.find('\n') == std::string::npos) std::ranges::replace(all, '\r', '\n');
  std::erase(all, '\r');
  remove_byte_order_mark(all);
  return {*this, file, std::move(all)};
}

std::string LibFolder::decode(const std::string& where, std::string_view bytes) {
  Decoded decoded = mudlark::decode(std::string(bytes), encoding_);
  if (decoded.bad_bytes > 0) misencoded_.insert(where);
  std::erase(decoded.text, '\r');
  return std::move(decoded.text);
}

bool is_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, is_letter);
}

std::string file_of(std::string_view name, std::string_view folder, std::string_view extension) {
  constexpr std::array groups{"A-E", "F-J", "K-O", "P-T", "U-Z", "U-Z"};
  const auto letter = static_cast<std::size_t>(to_lower(name.front()) - 'a');
  return fmt::format("{}/{}/{}.{}", folder, groups.at(letter / 5), lowered(name), extension);
}

}  // namespace mudlark::players
