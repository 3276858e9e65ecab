#include "session/table.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark {
namespace {

constexpr int gutter = 2;

std::string padded(std::string_view cell, int width, bool right_aligned = false) {
  const std::string gap(static_cast<std::size_t>(width - display_width(cell)), ' ');
  return (right_aligned ? gap + std::string(cell) : std::string(cell) + gap).append(gutter, ' ');
}

}  // namespace

Text lay_out(const Table& table) {
  std::vector<std::string> headings;
  std::vector<int> widths;
  for (const Table::Column& column : table.columns) {
    headings.push_back(column.heading);
    widths.push_back(display_width(column.heading));
  }
  for (const auto& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths.at(i) = std::max(widths.at(i), display_width(row[i]));
    }
  }

  Text text;
  const auto add_row = [&](Style style, const std::vector<std::string>& row) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += padded(row[i], widths[i], table.columns[i].right_aligned);
    }
    if (!trim_end(line).empty()) text.line(style, trim_end(line));
  };
  add_row(style::heading, headings);
  std::string words;
  for (const auto& row : table.rows) {
    add_row(style::plain, row);
    std::vector<std::string> phrases;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty())
        phrases.push_back(headings[i].empty() ? row[i] : headings[i] + ": " + row[i]);
    }
    words.append(join(phrases, ", ")).append("\n");
  }
  return std::move(Text().add_picture(text, std::move(words)));
}

Text lay_out(std::span<const std::string_view> words, int width) {
  int widest = 1;
  for (const std::string_view word : words) widest = std::max(widest, display_width(word));
  const auto across = static_cast<std::size_t>(std::max(1, width / (widest + gutter)));

  Text text;
  for (std::size_t first = 0; first < words.size(); first += across) {
    std::string line;
    for (const auto word : words.subspan(first, std::min(across, words.size() - first))) {
      line += padded(word, widest);
    }
    text.line(trim_end(line));
  }
  return std::move(Text().add_picture(text, join(words, ", ") + "\n"));
}

}  // namespace mudlark
