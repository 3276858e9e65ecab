#include "session/screen.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {

Screen::Screen(int columns, int rows) : columns_(columns), rows_(rows), cells_(position(0, rows)) {}

void Screen::put(const Screen& top) {
  std::copy_n(top.cells_.begin(), std::min(top.cells_.size(), cells_.size()), cells_.begin());
}

std::span<const Screen::Cell> Screen::row(int number) const {
  if (!has_row(number)) return {};
  return std::span(cells_).subspan(position(0, number), columns_);
}

std::span<Screen::Cell> Screen::open_row(int number) {
  if (!has_row(number)) return {};
  return std::span(cells_).subspan(position(0, number), columns_);
}

void Screen::clear_row(int number) { std::ranges::fill(open_row(number), Cell()); }

void Screen::put(int column, int top, const Text& text) {
  int across = column;
  int down = top;
  text.each_run([&](Style style, std::string_view run) {
    // Copies, which the compiler need not read again after each cell is written.
    std::span<Cell> cells = open_row(down);
    int next = across;
    const auto add = [&](std::array<char, 4> bytes) {
      if (next >= 0 && next < std::ssize(cells)) cells[next] = {bytes, style};
      ++next;
    };
    while (!run.empty()) {
      std::size_t length = 1;
      if (is_plain(run[0])) {
        add({run[0]});
      } else if (run[0] == '\n') {
        next = column;
        cells = open_row(++down);
      } else {
        const Glyph glyph = first_glyph(run);
        std::array<char, 4> bytes{'?'};
        if (glyph.columns == 1) run.copy(bytes.data(), glyph.bytes);
        if (!glyph.control && glyph.columns > 0) add(bytes);
        length = glyph.bytes;
      }
      run.remove_prefix(length);
    }
    across = next;
  });
}

}  // namespace mudlark
