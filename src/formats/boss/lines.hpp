#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/dice.hpp"

// Parses single lines of BOSS's data files.
namespace mudlark::boss {

namespace code {
inline constexpr Code short_record{"short-record", Severity::error,
                                   "Add the line that is missing."};
inline constexpr Code bad_flags{"bad-flags", Severity::error,
                                "Write %X'0000001F', or a decimal number."};
inline constexpr Code bad_numbers{"bad-numbers", Severity::error,
                                  "Give whole numbers, with spaces between."};
inline constexpr Code bad_dice{"bad-dice", Severity::error, "Write dice as 2d6, or 0d0 for none."};
inline constexpr Code bad_glyph{"bad-glyph", Severity::error, "Give one ASCII character."};
inline constexpr Code bad_tval{"bad-tval", Severity::error,
                               "Choose a tval from docs/dungeon-data.md."};
inline constexpr Code no_ammunition{
    "no-ammunition", Severity::error,
    "A gun's subval is the tval that it fires, from 9 to 12, and some record must have that tval."};
inline constexpr Code too_few{"too-few", Severity::error,
                              "The game names these records by position, so add the rest."};
inline constexpr Code wrong_count{"wrong-count", Severity::warning,
                                  "Mend the count, or remove it."};
inline constexpr Code stray_line{"stray-line", Severity::error,
                                 "Remove it, or add the heading that it belongs under."};
inline constexpr Code unknown_constant{"unknown-constant", Severity::error,
                                       "Choose a name from Mudlark's own constants.dat."};
inline constexpr Code bad_constant{
    "bad-constant", Severity::error,
    "Write the name, a space and a number in that range. Start a remark with #."};
inline constexpr Code repeated_constant{"repeated-constant", Severity::error,
                                        "Remove one of the two lines."};
inline constexpr Code crossed_constants{"crossed-constants", Severity::error,
                                        "Lower the first, or raise the second."};
inline constexpr Code absent{"absent-file", Severity::note,
                             "Add the file, if it should be your own."};
}  // namespace code

struct Line {
  std::string_view text;
  int number = 0;
};

/// Thrown by what reads a line, and caught for its record as a whole.
struct ParseError : std::exception {
  ParseError(const Code& its_code, const Line& at, std::string what)
      : code(its_code), line(at.number), message(std::move(what)) {}

  Code code;
  int line;
  std::string message;
};

/// A file being read. Its lines are trimmed, and the blank ones left out.
struct Source {
  Source(std::string its_path, std::string_view text, Diagnostics& findings);

  void report(const ParseError& error) const {
    diagnostics.report(error.code, {path, error.line}, error.message);
  }
  /// Removes the first line, if it is a count of records.
  void take_count();
  void check_count(int found) const;

  std::string path;
  Diagnostics& diagnostics;
  std::vector<Line> lines;
  std::optional<Line> count;
};

/// One number of a line.
struct NumberField {
  std::string_view name;
  int& into;
  int min;
  int max;
};

bool is_flags(std::string_view text);
std::uint32_t read_flags(const Line& line);
/// The last `optional` fields may be left off.
void read_numbers(const Line& line, std::initializer_list<NumberField> fields,
                  std::size_t optional = 0);
Roll read_dice(const Line& line);
char read_glyph(const Line& line);

}  // namespace mudlark::boss
