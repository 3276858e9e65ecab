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
#include "formats/circle/constants.hpp"
#include "formats/circle/reading/outline.hpp"

// Splits a world file into records, lines, fields and strings.
namespace mudlark::circle {

/// The record being read cannot be used.
struct ParseError : std::runtime_error {
  ParseError(const Code& kind, SourceLocation where, const std::string& message)
      : std::runtime_error(message), code(kind), location(where) {}

  Code code;
  SourceLocation location;
};

/// The words of a line of numbers and flags. Words past the last that fits are not kept.
class Fields {
 public:
  Fields(std::string_view line, SourceLocation location, std::string_view shape);

  std::size_t size() const { return size_; }
  SourceLocation location(std::size_t index) const;
  // These throw a ParseError, which quotes the shape that the line should have.
  std::string_view word(std::size_t index) const {
    if (index >= size_) reject(index);
    return {line_.data() + words_[index].start, words_[index].size};
  }
  int number(std::size_t index) const;
  /// A decimal number or letters.
  std::uint32_t bits(std::size_t index) const {
    return static_cast<std::uint32_t>(wide_bits(index));
  }
  std::uint64_t wide_bits(std::size_t index) const;
  /// The line from that word on.
  std::string_view rest(std::size_t index) const { return {word(index).begin(), line_.end()}; }
  /// So many words, with the spaces between them.
  std::string_view words(std::size_t first, std::size_t count) const {
    return {word(first).begin(), word(first + count - 1).end()};
  }
  /// Leaves out the start of a word.
  void shorten(std::size_t index, std::size_t bytes);
  [[noreturn]] void reject(std::size_t index) const;

 private:
  std::string_view line_;
  SourceLocation location_;
  std::string_view shape_;
  struct Word {
    std::uint32_t start;
    std::uint32_t size;
  };
  std::array<Word, 32> words_{};
  std::size_t size_ = 0;
};

/// The outline of one kind of record: enough to notice when a string is missing its ~.
struct RecordLayout {
  std::string_view kind;
  /// How many strings stand between its `#vnum` and its first line of numbers.
  int strings = 0;
  /// Whether a line belongs to its sections, and is not a string. Null if it has no sections.
  bool (*is_structure)(std::string_view line) = nullptr;
  bool has_end_line = false;  ///< The last of its lines is always such a line.
};

/// Reads the lines and tilde-ended strings of one world file.
class Scanner {
 public:
  /// The dialect settles where a string ends.
  Scanner(std::string_view file, std::string_view text, Dialect dialect, int max_string_bytes,
          StringInterner& interner, Diagnostics& diagnostics);

  /// A copy that reports elsewhere, for trying another way of reading.
  Scanner reporting_to(Diagnostics& diagnostics) const;

  /// Calls `read` after each `#vnum` line. After a ParseError it goes on from the next such line.
  void each_record(const RecordLayout& layout,
                   const std::function<void(Vnum, SourceLocation)>& read);

  /// The next line that is neither blank nor a comment, trimmed. Empty at the end of the file.
  std::string_view peek() { return peeked_at_ == cursor_.rest.data() ? peeked_ : find_line(); }
  /// Takes that line. `what` names it in the ParseError if there is none.
  std::string_view line(std::string_view what);
  Fields fields(std::string_view shape) { return {line(shape), location(), shape}; }
  /// Whether the next line starts another record or ends the file.
  bool at_boundary();

  /// A string that is meant to be one line, such as a name, trimmed.
  SharedText name(std::string_view what);
  /// A string of any number of lines.
  SharedText text(std::string_view what);
  /// The same, where another string follows. Its ~ would stop this one short of the next record, so
  /// no line of this one is taken for a `#vnum`.
  SharedText inner_text(std::string_view what);
  /// The same, where a section or the next record follows. So if it lacks its ~, that is reported
  /// and the record is kept.
  SharedText last_text(std::string_view what);

  /// Reports the next line as a section that a fork added, and skips to one that `known` accepts.
  void skip_section(std::string_view kind, const std::function<bool(std::string_view)>& known);
  /// Reports the fields from `used` on, if they are data and not a remark.
  void ignore_extra(const Fields& fields, std::size_t used, std::string_view what);

  /// Takes the very next line if it is a comment that starts so, and returns the rest of it.
  std::optional<std::string_view> comment(std::string_view start);

  // These do nothing unless there is an outliner.

  /// The string that was read last.
  void note(std::string_view name) const { note(name, last_string_, Place::Shape::string); }
  void note(std::string_view name, std::string_view where,
            Place::Shape shape = Place::Shape::words) const {
    if (outliner) outliner->note(name, where, shape);
  }
  /// One name for each word from `first` on, as far as there are any. `_` passes over a word.
  void note(const Fields& fields, std::string_view names, std::size_t first = 0) const {
    if (outliner) note_words(fields, names, first);
  }
  /// A list's first part would go after the last line taken.
  void note_list(std::string_view list) const {
    if (outliner) outliner->note_list(list, end_of_taken());
  }
  /// Notes the lines that `read` takes as one part.
  template <class Read>
  void part(std::string_view list, Read read) {
    if (outliner) outliner->begin_part(list, start_of_next());
    read();
    if (outliner) outliner->end_part(end_of_taken());
  }
  /// Past any blank lines and comments.
  const char* start_of_next();
  const char* end_of_taken() const {
    return cursor_.rest.data() == peeked_at_ ? before_peek_ : cursor_.rest.data();
  }

  Outliner* outliner = nullptr;

  /// The last line taken.
  SourceLocation location() const { return {file_, cursor_.line}; }
  Diagnostics& diagnostics() { return *diagnostics_; }
  /// Where the file ended with a `#vnum` line and then `$~`, as Darkover's and CircleMUD 2.20's do.
  std::optional<SourceLocation> closing_record() const { return closing_record_; }

 private:
  struct Cursor {
    std::string_view rest;
    int line = 0;
  };

  enum class StringKind : std::uint8_t { one_line, inner, open };
  struct Taken {
    std::string_view text;
    bool closed;  ///< Otherwise it stops short of the next record, or of the end of the file.
  };

  void note_words(const Fields& fields, std::string_view names, std::size_t first) const;
  std::string_view find_line();
  std::string_view take_raw();
  Taken take_string(std::string_view what, StringKind string_kind);
  std::string_view take_closed(std::string_view what, StringKind string_kind);
  bool interrupts(std::string_view line, std::string_view before, bool one_line) const;
  SharedText shared(std::string_view text);
  bool record_follows() const;
  bool is_at_structure();
  std::size_t terminator(std::string_view line, bool one_line) const;
  std::string likely_cause() const;
  bool ends_file(Vnum vnum);
  void skip_to_header();

  std::string_view file_;
  Dialect dialect_;
  int max_string_bytes_;
  StringInterner& interner_;
  Diagnostics* diagnostics_;
  RecordLayout layout_;
  Vnum vnum_ = no_vnum;  ///< Of the record being read.
  Cursor cursor_;
  // The readers look at a line several times before they take it.
  const char* peeked_at_ = nullptr;
  const char* before_peek_ = nullptr;
  std::string_view peeked_;
  std::string_view after_peeked_;
  std::string_view last_string_;
  Cursor retry_;  ///< Where to look for the next record, should this one fail.
  /// The last bare `#vnum` line that was taken for text. If the record goes wrong, it was not text.
  std::optional<Cursor> header_in_text_;
  /// The first line of this record that a string ran on past, though it looked like its last.
  int overrun_ = 0;
  std::optional<SourceLocation> closing_record_;
  bool padded_;  ///< Every line seems to have gained trailing spaces.
};

/// The number of a `#123` line.
std::optional<Vnum> header_vnum(std::string_view line);

/// tba if the file's first lines of flags are in the long form.
Dialect sniff_dialect(std::string_view text);

}  // namespace mudlark::circle
