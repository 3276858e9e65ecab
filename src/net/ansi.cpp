#include "net/ansi.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "base/flags.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net {
namespace {

constexpr std::string_view no_style = "\x1b[0m";

/// How much of the start of `text` is printable ASCII.
std::size_t plain_length(std::string_view text) {
  // Every byte of output passes here, so eight are tested at once: is any under 32, or over 126?
  constexpr std::uint64_t each = 0x0101'0101'0101'0101;
  std::size_t length = 0;
  for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
    std::memcpy(&word, &text[length], sizeof word);
    if (((word | (word - ' ' * each) | (word + each)) & 0x80 * each) != 0) break;
  }
  while (length < text.size() && is_plain(text[length])) ++length;
  return length;
}

void append_safely(std::string_view text, std::string& out) {
  while (!text.empty()) {
    const std::size_t plain = plain_length(text);
    out.append(text, 0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return;
    const Glyph glyph = text[0] == '\n' ? Glyph() : first_glyph(text);
    if (text[0] == '\n') {
      out += '\r';
      out += '\n';
    } else if (text[0] == '\t') {
      out += '\t';
    } else if (!glyph.control) {
      out += text.substr(0, glyph.bytes);
    }
    text.remove_prefix(glyph.bytes);
  }
}

/// The nearest step of xterm's colour cube, whose steps are 0, 95, 135, 175, 215 and 255.
unsigned cube_step(unsigned level) {
  if (level < 115) return level < 48 ? 0 : 1;
  return (level - 35) / 40;
}

/// It takes for granted that no style is in force.
void append_style(Style style, Palette palette, std::string& out) {
  out += style.bold ? "\x1b[1" : "\x1b[0";
  const unsigned red = style.shade >> 16 & 0xFF;
  const unsigned green = style.shade >> 8 & 0xFF;
  const unsigned blue = style.shade & 0xFF;
  if (style.shade != 0 && palette == Palette::true_colour) {
    out += fmt::format(";38;2;{};{};{}", red, green, blue);
  } else if (style.shade != 0 && palette == Palette::indexed) {
    out +=
        fmt::format(";38;5;{}", 16 + 36 * cube_step(red) + 6 * cube_step(green) + cube_step(blue));
  } else if (style.colour != Colour::normal) {
    out += ";3";
    out += static_cast<char>('0' + ordinal(style.colour));
  }
  out += 'm';
}

}  // namespace

std::string render(const Text& text, Palette palette) {
  std::string out;
  out.reserve(text.str().size() + text.str().size() / 4);
  render(text, 0, text.str().size(), palette, out);
  return out;
}

void render(const Text& text, std::size_t begin, std::size_t end, Palette palette,
            std::string& onto) {
  const std::string_view all = text.str();
  if (palette == Palette::none) return append_safely(all.substr(begin, end - begin), onto);
  text.each_run(begin, end, [&](Style style, std::string_view run) {
    if (style == style::plain) return append_safely(run, onto);
    append_style(style, palette, onto);
    append_safely(run, onto);
    onto += no_style;
  });
}

std::string render(const Screen& screen, const Screen* shown, Palette palette) {
  const bool afresh =
      !shown || shown->columns() != screen.columns() || shown->rows() != screen.rows();
  std::string out = afresh ? "\x1b[2J" : "";
  const Screen blank(screen.columns(), afresh ? 1 : 0);
  Style pen;
  for (int row = 0; row < screen.rows(); ++row) {
    const std::span cells = screen.row(row);
    const std::span before = afresh ? blank.row(0) : shown->row(row);
    std::optional<std::size_t> cursor;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Screen::Cell& cell = cells[column];
      if (cell == before[column]) continue;
      if (column != cursor)
        fmt::format_to(std::back_inserter(out), "\x1b[{};{}H", row + 1, column + 1);
      cursor = column + 1;

      if (cell.style != pen && palette != Palette::none) {
        if (pen != style::plain) out += no_style;
        pen = cell.style;
        if (pen != style::plain) append_style(pen, palette, out);
      }
      append_safely(cell.glyph(), out);
    }
  }
  if (pen != style::plain) out += no_style;
  return out;
}

}  // namespace mudlark::net
