#pragma once

#include <array>
#include <bit>
#include <span>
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

    std::string_view glyph() const {
      return {bytes.data(), static_cast<std::size_t>(std::ranges::find(bytes, 0) - bytes.begin())};
    }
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

  /// Empty past the edges.
  std::span<const Cell> row(int number) const;

  void put(int column, int row, Cell cell) {
    if (has_row(row) && column >= 0 && column < columns_) cells_[position(column, row)] = cell;
  }

  void clear_row(int number);
  /// Each line of `text` starts at `column`.
  void put(int column, int top, const Text& text);

  /// Covers the top of this with a screen of the same width and no more rows.
  void put(const Screen& top);

 private:
  std::span<Cell> open_row(int number);

  bool has_row(int number) const { return number >= 0 && number < rows_; }

  std::size_t position(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(column);
  }

  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

}  // namespace mudlark
