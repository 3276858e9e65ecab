#include "net/line_editor.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace mudlark::net {
namespace {

constexpr std::size_t max_history_lines = 50;

/// The control keys are those of a shell.
constexpr auto editing_keys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\x01", "home"},
    {"\x02", "left"},
    {"\x03", "clear"},
    {"\x04", "delete"},
    {"\x05", "end"},
    {"\x06", "right"},
    {"\x0b", "clear to end"},
    {"\x0e", "down"},
    {"\x10", "up"},
    {"\x15", "clear to start"},
    {"\x17", "clear word"},
    {"\x1b[3~", "delete"},
    {"tab", " "},
});

std::size_t columns_of(std::span<const std::string> cells) {
  std::size_t columns = 0;
  for (const std::string& cell : cells) columns += static_cast<std::size_t>(display_width(cell));
  return columns;
}

}  // namespace

void LineEditor::press(std::string_view key) {
  for (const auto& [sent, name] : editing_keys) {
    if (key == sent) key = name;
  }
  const std::size_t before = cursor_ > 0 ? cursor_ - 1 : 0;
  const std::size_t after = std::min(cursor_ + 1, cells_.size());
  if (key == "left") cursor_ = before;
  if (key == "right") cursor_ = after;
  if (key == "home") cursor_ = 0;
  if (key == "end") cursor_ = cells_.size();
  if (key == "backspace") remove(before, cursor_);
  if (key == "delete") remove(cursor_, after);
  if (key == "clear") remove(0, cells_.size());
  if (key == "clear to start") remove(0, cursor_);
  if (key == "clear to end") remove(cursor_, cells_.size());
  if (key == "clear word") remove(start_of_word(), cursor_);
  if (key == "up" && age_ < history_.size()) recall(age_ + 1);
  if (key == "down" && age_ > 0) recall(age_ - 1);
  if (const Glyph glyph = first_glyph(key); glyph.bytes == key.size() && !glyph.control)
    insert(key);
}

void LineEditor::insert(std::string_view character) {
  if (bytes_ > max_bytes_) return;
  bytes_ += character.size();
  if (cursor_ > 0 && display_width(character) == 0) {
    cells_[cursor_ - 1] += character;
  } else {
    cells_.emplace(cells_.begin() + static_cast<std::ptrdiff_t>(cursor_++), character);
  }
}

void LineEditor::remove(std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) bytes_ -= cells_[at].size();
  cells_.erase(cells_.begin() + static_cast<std::ptrdiff_t>(begin),
               cells_.begin() + static_cast<std::ptrdiff_t>(end));
  cursor_ = begin;
}

std::size_t LineEditor::start_of_word() const {
  std::size_t at = cursor_;
  while (at > 0 && cells_[at - 1] == " ") --at;
  while (at > 0 && cells_[at - 1] != " ") --at;
  return at;
}

void LineEditor::recall(std::size_t age) {
  if (std::exchange(age_, age) == 0) unsent_ = text();
  remove(0, cells_.size());
  for (std::string_view rest = age == 0 ? unsent_ : history_[age - 1]; !rest.empty();)
    insert(take_glyph(rest));
}

std::string LineEditor::text() const { return join(cells_, ""); }

std::string LineEditor::take() {
  std::string line = text();
  cells_ = drawn_ = Cells();
  bytes_ = cursor_ = first_shown_ = drawn_cursor_ = age_ = 0;
  return line;
}

void LineEditor::add_to_history(const std::string& line) {
  if (line.empty() || (!history_.empty() && history_.front() == line)) return;
  history_.push_front(line);
  if (history_.size() > max_history_lines) history_.pop_back();
}

std::string LineEditor::redraw(int columns) {
  const std::span<const std::string> all = cells_;
  // The first cell from which the row could reach to `end`.
  const auto reaching = [&](std::size_t end) {
    int room = columns;
    while (end > 0 && (room -= display_width(all[end - 1])) >= 0) --end;
    return end;
  };
  first_shown_ = std::min({first_shown_, cursor_, reaching(all.size())});
  first_shown_ = std::max(first_shown_, reaching(cursor_));

  Cells row;
  for (const std::string& cell : all.subspan(first_shown_)) {
    columns -= display_width(cell);
    if (columns < 0) break;
    row.push_back(cell);
  }
  return change_to(std::move(row), cursor_ - first_shown_);
}

std::string LineEditor::change_to(Cells row, std::size_t cursor) {
  const std::span<const std::string> old = drawn_;
  const std::span<const std::string> now = row;
  std::string out;
  std::size_t at = drawn_cursor_;
  const auto move_to = [&](std::span<const std::string> cells, std::size_t place) {
    place < at ? out.append(columns_of(cells.subspan(place, at - place)), '\b')
               : out.append(join(cells.subspan(at, place - at), ""));
    at = place;
  };
  if (row != drawn_) {
    move_to(old, static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin()));
    move_to(now, now.size());
    const std::size_t surplus = std::max(columns_of(old), columns_of(now)) - columns_of(now);
    out.append(surplus, ' ').append(surplus, '\b');
  }
  move_to(now, cursor);
  drawn_ = std::move(row);
  drawn_cursor_ = cursor;
  return out;
}

}  // namespace mudlark::net
