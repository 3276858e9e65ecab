#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/diagnostics.hpp"
#include "base/shared_text.hpp"
#include "formats/circle/vocabulary.hpp"

namespace mudlark::circle {

/// The record being read cannot be used.
struct Fault : std::runtime_error {
  Fault(const Code& kind, Place where, const std::string& message)
      : std::runtime_error(message), code(kind), place(where) {}

  Code code;
  Place place;
};

/// The words of a line of numbers and flags. Words past the last that fits are not kept.
class Fields {
 public:
  Fields(std::string_view line, Place place, std::string_view shape);

  std::size_t size() const { return size_; }
  Place place(std::size_t index) const;
  // These throw a Fault, which quotes the shape that the line should have.
  std::string_view word(std::size_t index) const {
    if (index >= size_) reject(index);
    return {line_.data() + words_[index].start, words_[index].size};
  }
  int number(std::size_t index) const;
  /// A decimal number or letters.
  std::uint32_t bits(std::size_t index) const;
  [[noreturn]] void reject(std::size_t index) const;

 private:
  std::string_view line_;
  Place place_;
  std::string_view shape_;
  struct Span {
    std::uint32_t start;
    std::uint32_t size;
  };
  std::array<Span, 16> words_{};
  std::size_t size_ = 0;
};

/// Reads the lines and tilde-ended strings of one world file.
class Scanner {
 public:
  /// The dialect settles where a string ends.
  Scanner(std::string_view file, std::string_view text, Dialect dialect, int most_string_bytes,
          Phrasebook& phrasebook, Diagnostics& diagnostics);

  /// Calls `read` after each `#vnum` line. After a Fault it goes on from the next such line.
  void each_record(std::string_view kind, const std::function<void(Vnum, Place)>& read);

  /// The next line that is neither blank nor a comment, trimmed. Empty at the end of the file.
  std::string_view peek() { return peeked_at_ == cursor_.rest.data() ? peeked_ : find_line(); }
  /// Takes that line. `what` names it in the Fault if there is none.
  std::string_view line(std::string_view what);
  Fields fields(std::string_view shape) { return {line(shape), place(), shape}; }
  /// Whether the next line starts another record or ends the file.
  bool at_boundary();

  /// A string that is meant to be one line, such as a name, trimmed.
  SharedText name(std::string_view what);
  /// A string of any number of lines.
  SharedText text(std::string_view what);

  /// Reports the next line as a section that a fork added, and skips to one that `known` accepts.
  void skip_section(std::string_view kind, bool (*known)(std::string_view));
  /// Reports the fields from `used` on, if they are data and not a remark.
  void ignore_extra(const Fields& fields, std::size_t used, std::string_view what);

  /// The last line taken.
  Place place() const { return {file_, cursor_.line}; }
  Diagnostics& diagnostics() { return diagnostics_; }

 private:
  struct Cursor {
    std::string_view rest;
    int line = 0;
  };

  std::string_view find_line();
  std::string_view take_raw();
  std::string_view take_string(std::string_view what, bool one_line);
  std::size_t terminator(std::string_view line, bool one_line) const;
  std::string likely_cause() const;
  bool ends_file(Vnum vnum);
  void skip_to_header();

  std::string_view file_;
  Dialect dialect_;
  int most_string_bytes_;
  Phrasebook& phrasebook_;
  Diagnostics& diagnostics_;
  Cursor cursor_;
  // The readers look at a line several times before they take it.
  const char* peeked_at_ = nullptr;
  std::string_view peeked_;
  std::string_view after_peeked_;
  Cursor retry_;  ///< Where to look for the next record, should this one fail.
  /// The last `#vnum` line inside one of this record's strings: a missing ~ may have swallowed it.
  std::optional<Cursor> swallowed_;
  /// The first line of this record that a string ran on past, though it looked like its last.
  int overrun_ = 0;
  bool padded_;  ///< Every line seems to have gained trailing spaces.
};

/// The number of a `#123` line.
std::optional<Vnum> header_vnum(std::string_view line);

/// tba if the file's first lines of flags are in the long form.
Dialect sniff_dialect(std::string_view text);

}  // namespace mudlark::circle
