#pragma once

#include <array>
#include <bit>
#include <vector>

#include "session/text.hpp"

// A grid of styled characters, for full-screen games.
namespace mudlark {

/// One frame of a full-screen mode. What is put past its edges is cut off.
class Screen {
 public:
  struct Cell {
    std::array<char, 4> bytes{' '};  ///< One character of UTF-8, a column wide, padded with NULs.
    Style style;

    bool operator==(const Cell& other) const {
      // As numbers, since the default calls memcmp for each cell of each frame.
      return std::bit_cast<std::uint32_t>(bytes) == std::bit_cast<std::uint32_t>(other.bytes) &&
             style == other.style;
    }
  };

  Screen(int columns, int rows);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  const Cell& at(int column, int row) const { return cells_.at(position(column, row)); }

  /// Each line of `text` starts at `column`.
  void put(int column, int row, const Text& text);

  /// Covers the top of this with a screen of the same width and no more rows.
  void put(const Screen& top);

 private:
  std::size_t position(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

}  // namespace mudlark
