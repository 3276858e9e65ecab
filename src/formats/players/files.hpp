#pragma once

#include <algorithm>
#include <deque>

#include "base/strings.hpp"
#include "formats/players/records.hpp"

// Reads the binary records and text lines of old player files. Whatever is missing or malformed is
// thrown as a Failure.
namespace mudlark::players {

/// The size of `long`, and of a time, on the machine that wrote a binary file.
enum class WordSize : std::uint8_t { narrow = 4, wide = 8 };
inline constexpr std::array widths{WordSize::narrow, WordSize::wide};

/// An offset or a size, in each width.
struct ByWordSize {
  std::size_t narrow;
  std::size_t wide;

  constexpr std::size_t in(WordSize width) const { return width == WordSize::wide ? wide : narrow; }
};

/// A time from a file, clamped so that arithmetic on it cannot overflow.
Instant from_seconds(std::int64_t seconds);

/// Little-endian fields of a record. The caller has checked its size.
class BinaryRecord {
 public:
  BinaryRecord(std::string_view bytes, WordSize width) : bytes_(bytes), width_(width) {}

  /// What follows an offset, so that fields which lie together can be counted from their start.
  BinaryRecord from(ByWordSize offset) const { return from(offset.in(width_)); }
  BinaryRecord from(std::size_t offset) const { return {bytes_.substr(offset), width_}; }

  int int8(std::size_t offset = 0) const { return static_cast<std::int8_t>(raw(offset, 1)); }
  int uint8(std::size_t offset = 0) const { return static_cast<std::uint8_t>(raw(offset, 1)); }
  int int16(std::size_t offset = 0) const { return static_cast<std::int16_t>(raw(offset, 2)); }
  int int32(std::size_t offset = 0) const { return static_cast<std::int32_t>(raw(offset, 4)); }
  Bits bits32(std::size_t offset = 0) const { return raw(offset, 4); }
  // These count in `long`s.
  std::int64_t word(std::size_t index = 0) const;
  Bits bits(std::size_t index = 0) const { return raw(index * ordinal(width_), ordinal(width_)); }
  /// Up to a NUL, or the end of the field.
  std::string_view text(std::size_t offset, std::size_t size) const;

 private:
  std::uint64_t raw(std::size_t offset, std::size_t size) const;

  std::string_view bytes_;
  WordSize width_;
};

class LibFolder;

/// A text file, line by line. Each line is decoded as it is taken.
class TextLines {
 public:
  TextLines(LibFolder& folder, std::string file, std::string bytes)
      : folder_(folder), file_(std::move(file)), bytes_(std::move(bytes)) {}

  /// Passes over blank lines, and returns whether anything follows them.
  bool has_more();
  /// Not decoded.
  std::string_view peek() const;
  /// Without the spaces at its end.
  std::string_view take();
  /// The same, but not decoded.
  std::string_view take_bytes();
  /// The lines up to one that ends in a tilde.
  std::string take_string();

  // Each of these takes words from the front of `line`.
  int number(std::string_view& line) const;
  std::int64_t long_number(std::string_view& line) const;
  /// Up to four words of 32 flags, each a number or letters.
  Bits flags(std::string_view& line) const;

  [[noreturn]] void fail(std::string_view problem) const;

 private:
  LibFolder& folder_;
  std::string file_;
  std::string bytes_;
  std::deque<std::string> decoded_;  ///< The lines that needed it, which callers may still view.
  std::size_t next_ = 0;
  int line_ = 0;
};

/// A line such as "Sex : 2".
struct TaggedLine {
  explicit TaggedLine(TextLines& in) : TaggedLine(in, in.take()) {}
  TaggedLine(const TextLines& in, std::string_view line);

  bool is(std::string_view wanted) const { return iequals(tag, wanted); }
  /// The row that has this tag, or null.
  template <class Row, std::size_t Count>
  const Row* row_in(const std::array<Row, Count>& table) const {
    const auto* row = std::ranges::find_if(table, [this](const Row& one) { return is(one.tag); });
    return row == table.end() ? nullptr : row;
  }

  std::string_view tag;
  std::string_view value;
};

/// A `lib` folder. It is only ever read.
class LibFolder {
 public:
  LibFolder(std::string path, std::string encoding)
      : path_(std::move(path)), encoding_(std::move(encoding)) {}

  /// An empty file is as good as none.
  bool has(const std::string& file) const;
  bool is_empty(const std::string& file) const;
  std::set<std::string> list(const std::string& folder) const;
  std::string bytes(const std::string& file) const;
  TextLines lines(const std::string& file);
  /// Makes text of bytes that came from `where`, such as a file and a line.
  std::string decode(const std::string& where, std::string_view bytes);
  /// Each `where` that had bytes which are not of the encoding.
  const std::set<std::string>& misencoded() const { return misencoded_; }

 private:
  std::string path_;
  std::string encoding_;
  std::set<std::string> misencoded_;
};

/// Only letters, so it can also be trusted in a path.
bool is_name(std::string_view name);
/// "plrobjs/A-E/ada.objs". `name` must pass `is_name`.
std::string file_of(std::string_view name, std::string_view folder, std::string_view extension);

}  // namespace mudlark::players
