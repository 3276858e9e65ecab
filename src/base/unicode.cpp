#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <utility>

#include <iconv.h>
#include <utf8proc.h>

#include "base/strings.hpp"

namespace mudlark {
namespace {

class Converter {
 public:
  explicit Converter(const std::string& from, const std::string& to = "UTF-8")
      : handle_(iconv_open(to.c_str(), from.c_str())) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (usable()) iconv_close(handle_);
  }

  bool usable() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }
  iconv_t handle() const { return handle_; }

 private:
  iconv_t handle_;
};

/// glibc lets through what would be UTF-8 if Unicode went on past U+10FFFF.
void replace_excess(Decoded& decoded) {
  if (std::ranges::none_of(decoded.text, [](unsigned char byte) { return byte >= 0xF4; })) return;
  const std::string whole = std::exchange(decoded.text, {});
  int line = 1;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::size_t length = first_glyph(rest).bytes;
    const bool is_bad = length == 1 && !is_ascii(rest[0]);
    if (is_bad && (decoded.bad_bytes++ == 0 || line < decoded.first_bad_line))
      decoded.first_bad_line = line;
    if (rest[0] == '\n') ++line;
    decoded.text += is_bad ? replacement_character : rest.substr(0, length);
    rest.remove_prefix(length);
  }
}

bool changes_direction(utf8proc_int32_t code) {
  return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool is_all_ascii(std::string_view bytes) {
  std::uint64_t seen = 0;
  for (std::uint64_t eight = 0; bytes.size() >= sizeof eight; bytes.remove_prefix(sizeof eight)) {
    std::memcpy(&eight, bytes.data(), sizeof eight);
    seen |= eight;
  }
  for (const unsigned char byte : bytes) seen |= byte;
  return (seen & 0x8080'8080'8080'8080) == 0;
}

}  // namespace

bool is_whole_character(std::string_view bytes) {
  return std::ssize(bytes) >= std::countl_one(static_cast<unsigned char>(bytes[0]));
}

void remove_byte_order_mark(std::string& text) {
  constexpr std::string_view mark = "\uFEFF";
  if (text.starts_with(mark)) text.erase(0, mark.size());
}

bool is_known_encoding(const std::string& encoding) {
  return !encoding.empty() && Converter(encoding).usable();
}

Decoded decode(std::string bytes, const std::string& encoding) {
  // Nearly every file is so, and iconv would take a third of the time of reading a world.
  if (encoding == "UTF-8" && is_all_ascii(bytes)) return {std::move(bytes)};

  const Converter converter(encoding);
  if (!converter.usable()) throw std::invalid_argument("unknown encoding " + encoding);

  Decoded result;
  result.text.reserve(bytes.size());
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  std::array<char, 16384> chunk;
  while (in_left > 0) {
    char* out = chunk.data();
    std::size_t out_left = chunk.size();
    const bool stuck =
        iconv(converter.handle(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
    result.text.append(chunk.data(), out);
    if (!stuck) continue;
    if (result.bad_bytes++ == 0) {
      result.first_bad_line = 1 + static_cast<int>(std::ranges::count(result.text, '\n'));
    }
    result.text += replacement_character;
    ++in;
    --in_left;
  }
  replace_excess(result);
  remove_byte_order_mark(result.text);
  return result;
}

std::optional<std::string> encode(std::string text, const std::string& encoding) {
  if (encoding == "UTF-8") return text;
  const Converter converter("UTF-8", encoding);
  if (!converter.usable()) throw std::invalid_argument("unknown encoding " + encoding);
  std::string bytes(4 * text.size() + 8, '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  if (iconv(converter.handle(), &in, &in_left, &out, &out_left) != 0) return std::nullopt;
  bytes.resize(bytes.size() - out_left);
  return bytes;
}

Glyph first_glyph(std::string_view text) {
  if (!text.empty() && is_plain(text[0])) return {1, 1, is_letter(text[0]) || is_digit(text[0])};
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (length < 1) return {.columns = 0, .control = true};
  const utf8proc_category_t category = utf8proc_category(code);
  const bool control = category == UTF8PROC_CATEGORY_CC || changes_direction(code);
  const bool in_words = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
  return {static_cast<std::size_t>(length), control ? 0 : utf8proc_charwidth(code), in_words,
          control};
}

void repair_utf8(std::string& text) {
  if (is_all_ascii(text)) return;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = first_glyph(std::string_view(text).substr(at)).bytes;
    if (length == 1 && !is_ascii(text[at])) {
      text = decode(std::move(text), "UTF-8").text;
      return;
    }
    at += length;
  }
}

std::string_view take_glyph(std::string_view& text) {
  const std::string_view glyph = text.substr(0, first_glyph(text).bytes);
  text.remove_prefix(glyph.size());
  return glyph;
}

std::string_view cut_to(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return text;
  while (bytes > 0 && continues_character(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    if (!glyph.control) {
      result += text.substr(0, glyph.bytes);
    } else if (text[0] == '\t' || text[0] == '\n') {
      result += ' ';
    } else if (glyph.bytes == 1 && !is_ascii(text[0])) {
      result += replacement_character;
    }
    text.remove_prefix(glyph.bytes);
  }
  return result;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    width += glyph.columns;
    text.remove_prefix(glyph.bytes);
  }
  return width;
}

std::size_t utf16_length(std::string_view text) {
  constexpr unsigned char first_of_four = 0xF0;
  std::size_t units = 0;
  for (const char next : text) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0) != 0x80) units += byte >= first_of_four ? 2 : 1;
  }
  return units;
}

}  // namespace mudlark
