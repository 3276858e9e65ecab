#include "base/cp437.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

/// Phones put typographers' marks in place of the plain ones, as their owners type.
std::string_view stand_in_for(std::string_view character) {
  constexpr auto stand_ins = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"‘’‚‛ʼ′", "'"}, {"“”„‟″", "\""}, {"‐‑‒–—―−", "-"}, {"•", "*"}, {"…", "..."}});
  for (auto [marks, plain] : stand_ins) {
    while (!marks.empty()) {
      if (take_glyph(marks) == character) return plain;
    }
  }
  return "?";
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
    if (found == characters().end()) {
      bytes += stand_in_for(character);
    } else {
      bytes += static_cast<char>(found - characters().begin());
    }
  }
  return bytes;
}

}  // namespace mudlark::cp437
