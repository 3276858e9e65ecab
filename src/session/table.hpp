#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "session/text.hpp"

namespace mudlark {

/// Rows of cells. It stays a table until the session knows what sort of screen it is for.
struct Table {
  struct Column {
    std::string heading;
    bool right_aligned = false;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};

Text lay_out(const Table& table);
/// Words in as many columns as fit `width`, reading across.
Text lay_out(std::span<const std::string_view> words, int width);

}  // namespace mudlark
