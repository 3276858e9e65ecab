#include "session/screen.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace mudlark {

Screen::Screen(int columns, int rows) : columns_(columns), rows_(rows), cells_(position(0, rows)) {}

std::size_t Screen::position(int column, int row) const {
  return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
         static_cast<std::size_t>(column);
}

void Screen::put(const Screen& top) {
  std::copy_n(top.cells_.begin(), std::min(top.cells_.size(), cells_.size()), cells_.begin());
}

void Screen::put(int column, int row, const Text& text) {
  int across = column;
  text.each_run([&](Style style, std::string_view run) {
    while (!run.empty()) {
      const Glyph glyph = first_glyph(run);
      if (run[0] == '\n') {
        across = column;
        ++row;
      } else if (!glyph.control && glyph.columns > 0) {
        Cell cell{.bytes = {'?'}, .style = style};
        if (glyph.columns == 1) run.copy(cell.bytes.data(), glyph.bytes);
        if (across >= 0 && across < columns_ && row >= 0 && row < rows_)
          cells_[position(across, row)] = cell;
        ++across;
      }
      run.remove_prefix(glyph.bytes);
    }
  });
}

}  // namespace mudlark
