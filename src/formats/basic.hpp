#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text and numbers as a BASIC program under DOS reads and writes them. Strings are CP437.
namespace mudlark::basic {

/// As VAL reads it: spaces anywhere, an E or D exponent, any other text after it, and blank for 0.
/// Fractions are dropped, and it stops at a billion. Nothing, if the text opens with no number.
std::optional<int> val(std::string_view text);

/// As LSET writes it: padded with spaces, or cut, on the right.
std::string lset(std::string_view text, std::size_t width);
/// What a fixed field holds, without its padding of spaces or NULs.
std::string unpadded(std::string_view field);

/// A text file's bytes up to the Ctrl-Z that ends it, if one does.
std::string_view before_end_mark(std::string_view file);
/// The lines of a text file, without their ends or trailing spaces, or a byte order mark.
std::vector<std::string> read_lines(std::string_view file);
std::string write_lines(const std::vector<std::string>& lines);

}  // namespace mudlark::basic
