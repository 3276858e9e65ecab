#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Decodes, cleans and measures UTF-8 text.
namespace mudlark {

/// What stands for bytes that were not a character.
inline constexpr std::string_view replacement_character = "\uFFFD";

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
/// Whether UTF-8 uses `byte` only after the first of a character.
constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }
/// For a stream: whether `bytes`, which is not empty, is as long as its first byte promises.
bool is_whole_character(std::string_view bytes);

void remove_byte_order_mark(std::string& text);

struct Decoded {
  std::string text;
  int bad_bytes = 0;       ///< Each became U+FFFD.
  int first_bad_line = 0;  ///< Counted from 1.
};

bool is_known_encoding(const std::string& encoding);
/// Turns bytes in a declared encoding into UTF-8, without a byte order mark.
Decoded decode(std::string bytes, const std::string& encoding);

/// The reverse; or nothing, if the encoding lacks one of the characters.
std::optional<std::string> encode(std::string text, const std::string& encoding);

/// Replaces each byte that is not part of a UTF-8 character with U+FFFD.
void repair_utf8(std::string& text);

/// One line that is safe to show anywhere: valid UTF-8 with no control characters or changes of
/// writing direction. Tabs and line breaks become spaces.
std::string printable(std::string_view text);

/// The first character of some text that is not empty.
struct Glyph {
  std::size_t bytes = 1;
  int columns = 1;
  bool in_words = false;  ///< A letter or a digit, of any script.
  bool control = false;   ///< Or not UTF-8: either way, not for a terminal.
};
Glyph first_glyph(std::string_view text);
/// Removes the first character from `text`, which is not empty, and returns it.
std::string_view take_glyph(std::string_view& text);
/// The start of `text`, cut between characters so that it takes no more than `bytes`.
std::string_view cut_to(std::string_view text, std::size_t bytes);

/// The columns that `text` takes on a terminal.
int display_width(std::string_view text);

/// How long UTF-8 text is to a browser or an editor.
std::size_t utf16_length(std::string_view text);

}  // namespace mudlark
