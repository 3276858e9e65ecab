#pragma once

#include <functional>
#include <span>

#include <fmt/core.h>

#include "asylum/door_io.hpp"

// Prints the game's text, and reads the caller's answers.
namespace mudlark::asylum {

/// What the game shows and asks. Text is CP437 with Lunatix's colour codes. Nothing is sent until
/// a question is asked, and so nothing is seen before it has been saved. Questions throw CallEnded.
class DoorScreen {
 public:
  struct Options {
    Duration time_left = 1h;
    Duration idle_time = 5min;
    int columns = 80;
    bool whole_lines = false;  ///< The caller's client edits and echoes lines for itself.
  };

  DoorScreen(DoorIo& io, const Options& options);

  /// A paragraph, wrapped to fit.
  template <class... Args>
  void say(fmt::format_string<Args...> format, Args&&... args) {
    paragraph(fmt::vformat(format, fmt::make_format_args(args...)));
  }
  /// The same, with a blank line before it.
  template <class... Args>
  void tell(fmt::format_string<Args...> format, Args&&... args) {
    gap();
    paragraph(fmt::vformat(format, fmt::make_format_args(args...)));
  }
  void gap();
  /// Lines that are shown as they are, or not at all where they would not fit.
  void picture(std::string_view art);
  /// A line with a hanging indent, such as a row of a menu.
  void row(std::string_view text, int indent = 4);
  /// Rows, a screenful at a time.
  void page(std::span<const std::string> rows);
  /// Starts a fresh screen, once what is on the old one has been read.
  void heading(std::string_view title);
  const std::string& title() const { return title_; }
  bool is_wide() const { return width_ >= 76; }
  /// Whoever types whole lines may be listening to a screen reader.
  bool is_graphic() const { return !options_.whole_lines; }

  /// One of `keys`, which are capitals. Enter means `usual`, if that is given.
  char choose(std::string_view prompt, std::string_view keys, char usual = 0);
  bool confirm(std::string_view question);
  /// Trimmed, and with no control bytes.
  std::string ask(std::string_view prompt);
  /// Goes on with `text` until Enter. It holds what has been typed, even if the call ends.
  void edit(std::string_view prompt, std::string& text, std::size_t max_bytes);
  /// From 0 to `max`.
  int ask_amount(std::string_view question, int max);
  void pause();
  void flush();

  Duration time_left() const { return std::max(deadline_ - io_.now(), Duration()); }
  void shorten_time_to(Duration time) { deadline_ = std::min(deadline_, io_.now() + time); }

  /// Called before each question is shown, and again when it has been answered.
  std::function<void()> around_questions = [] {};

 private:
  void paragraph(std::string_view text) { row(text, 0); }
  void put_line(std::string_view text);
  void open_question(std::string_view prompt);
  void close_question();
  char key();
  void skip_escape_sequence();
  void skip_enter();
  void echo(std::string_view bytes);

  DoorIo& io_;
  Options options_;
  int width_;
  Instant deadline_;
  std::string unsent_;
  std::string title_;
  std::optional<char> typed_ahead_;
  int unread_rows_ = 0;
  bool after_gap_ = true;
};

/// Padded with spaces to so many columns, whatever colour codes it has.
std::string padded(std::string_view text, std::size_t columns);
/// A row of a menu.
std::string menu_row(char key, std::string_view label);

}  // namespace mudlark::asylum
