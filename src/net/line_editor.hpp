#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

// Edits a line for a terminal that leaves that to the server.
namespace mudlark::net {

/// One line of UTF-8, with a history. It keeps to one row, which scrolls sideways, and draws with
/// nothing but backspaces and spaces, so it suits any terminal.
class LineEditor {
 public:
  /// It takes a little more than `max_bytes`, so that a line that is too long can be told.
  explicit LineEditor(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// A key as KeyReader gives it, other than Enter.
  void press(std::string_view key);
  std::string text() const;
  /// Empties the line, and forgets what was drawn.
  std::string take();
  void add_to_history(const std::string& line);

  /// What to send to bring the row up to date, within so many columns.
  std::string redraw(int columns);
  /// What to send to blank the row, and put the cursor at its start.
  std::string erase() { return change_to({}, 0); }

 private:
  using Cells = std::vector<std::string>;  ///< Characters, each with any accents that follow it.

  void insert(std::string_view character);
  void remove(std::size_t begin, std::size_t end);
  std::size_t start_of_word() const;
  void recall(std::size_t age);
  std::string change_to(Cells row, std::size_t cursor);

  std::size_t max_bytes_;
  Cells cells_;
  std::size_t bytes_ = 0;
  std::size_t cursor_ = 0;
  std::size_t first_shown_ = 0;

  Cells drawn_;
  std::size_t drawn_cursor_ = 0;

  std::deque<std::string> history_;  ///< Newest first.
  std::size_t age_ = 0;              ///< 0 for the line being written, 1 for the last one sent.
  std::string unsent_;               ///< The line being written, while an older one is shown.
};

}  // namespace mudlark::net
