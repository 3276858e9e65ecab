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
  const auto add_row = [&](Style style, const std::vector<std::string>& row, const Offers& offers) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += padded(row[i], widths[i], table.columns[i].right_aligned);
    }
    if (!trim_end(line).empty()) text.add_link(style, trim_end(line), offers).line();
  };
  add_row(style::heading, headings, {});
  Text words;
  for (std::size_t number = 0; const auto& row : table.rows) {
    const Offers offers = number < table.offers.size() ? table.offers[number++] : Offers();
    add_row(style::plain, row, offers);

    std::vector<std::string> phrases;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty())
        phrases.push_back(headings[i].empty() ? row[i] : headings[i] + ": " + row[i]);
    }
    words.add_link(style::plain, join(phrases, ", "), offers).line();
  }
  return std::move(Text().add_picture(text, words));
}

Text lay_out(std::span<const std::string_view> words, int width,
             std::optional<std::string_view> command) {
  int widest = 1;
  for (const std::string_view word : words) widest = std::max(widest, display_width(word));
  const auto across = static_cast<std::size_t>(std::max(1, width / (widest + gutter)));
  Text text;
  Text spoken;
  for (std::size_t number = 0; const std::string_view word : words) {
    Offers offers;
    if (command) offers.emplace_back(trim(std::string(*command) + " " + std::string(word)));
    const bool is_last = ++number == words.size();
    const bool ends_line = is_last || number % across == 0;
    text.add_link(style::plain, word, offers)
        .add(ends_line ? "\n" : padded(word, widest).substr(word.size()));
    spoken.add_link(style::plain, word, offers).add(is_last ? "" : ", ");
  }
  return std::move(Text().add_picture(text, spoken.line()));
}

}  // namespace mudlark
