#include "session/screen.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {

Screen::Screen(int columns, int rows) : columns_(columns), rows_(rows), cells_(position(0, rows)) {}

void Screen::put(const Screen& top) {
  std::copy_n(top.cells_.begin(), std::min(top.cells_.size(), cells_.size()), cells_.begin());
}

void Screen::put(int column, int row, const Text& text) {
  int across = column;
  const auto add = [&](std::array<char, 4> bytes, Style style) {
    if (across >= 0 && across < columns_ && row >= 0 && row < rows_)
      cells_[position(across, row)] = {bytes, style};
    ++across;
  };
  text.each_run([&](Style style, std::string_view run) {
    while (!run.empty()) {
      if (is_plain(run[0])) {
        add({run[0]}, style);
        run.remove_prefix(1);
        continue;
      }
      const Glyph glyph = first_glyph(run);
      if (run[0] == '\n') {
        across = column;
        ++row;
      } else if (!glyph.control && glyph.columns > 0) {
        std::array<char, 4> bytes{'?'};
        if (glyph.columns == 1) run.copy(bytes.data(), glyph.bytes);
        add(bytes, style);
      }
      run.remove_prefix(glyph.bytes);
    }
  });
}

}  // namespace mudlark
