#include "base/cp437.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace mudlark::cp437 {
namespace {

const std::array<std::string, 256>& characters() {
  static const auto all = [] {
    std::array<std::string, 256> table;
    for (std::size_t code = 0; code < table.size(); ++code)
      table[code] = decode({static_cast<char>(code)}, "CP437").text;
    return table;
  }();
  return all;
}

}  // namespace

std::string to_utf8(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text += characters()[static_cast<unsigned char>(byte)];
  return text;
}

std::string from_utf8(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const std::string_view character = take_glyph(text);
    if (is_ascii(character[0])) {
      bytes += character;
      continue;
    }
    const auto* found = std::ranges::find(characters(), character);
    bytes += found == characters().end() ? '?' : static_cast<char>(found - characters().begin());
  }
  return bytes;
}

}  // namespace mudlark::cp437
