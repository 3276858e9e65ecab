#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "session/text.hpp"

// Lays text out in columns.
namespace mudlark {

/// Rows of cells. Laid out, it is a picture, which a screen reader gets as a line for each row.
struct Table {
  struct Column {
    std::string heading;
    bool right_aligned = false;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::vector<Offers> offers = {};  ///< For a tap on each row, if they can be tapped.
};

Text lay_out(const Table& table);
/// Words in as many columns as fit `width`, reading across.
/// With a `command`, a tap on a word offers that command followed by the word.
Text lay_out(std::span<const std::string_view> words, int width,
             std::optional<std::string_view> command = {});

}  // namespace mudlark
