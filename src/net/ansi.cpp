#include "net/ansi.hpp"

#include <algorithm>

#include "base/flags.hpp"
#include "base/unicode.hpp"

namespace mudlark::net {
namespace {

void append_safely(std::string_view text, std::string& out) {
  while (!text.empty()) {
    const auto* const odd = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; });
    out.append(text.begin(), odd);
    text = {odd, text.end()};
    if (text.empty()) return;

    const Glyph glyph = first_glyph(text);
    if (text[0] == '\n') {
      out += "\r\n";
    } else if (!glyph.control || text[0] == '\t') {
      out += text.substr(0, glyph.bytes);
    }
    text.remove_prefix(glyph.bytes);
  }
}

}  // namespace

void render(const Text& text, bool colour, std::string& out) {
  if (!colour) return append_safely(text.str(), out);
  text.each_run([&](Style style, std::string_view run) {
    if (style == style::plain) return append_safely(run, out);
    out += style.bold ? "\x1b[1" : "\x1b[0";
    if (style.colour != Colour::normal) {
      out += ";3";
      out += static_cast<char>('0' + ordinal(style.colour));
    }
    out += 'm';
    append_safely(run, out);
    out += "\x1b[0m";
  });
}

}  // namespace mudlark::net
