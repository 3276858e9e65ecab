#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/mode.hpp"

// The line editor, with the slash commands of tbaMUD's.
namespace mudlark {

class Session;

/// Takes some lines of text: a letter, a description, a script.
class Editor : public Mode {
 public:
  struct Options {
    std::size_t max_bytes = 8192;
    /// What `/f` does in place of filling. It may tell the writer things.
    std::function<std::string(std::string_view text)> format;
    /// How a line will look to those who read it. `/t` switches between that and the line itself.
    std::function<Text(std::string_view line)> preview;
  };
  /// Each is given the whole text, in which every line ends in LF.
  struct Callbacks {
    /// After each line that leaves the editor open, so that a draft can be kept.
    std::function<void(const std::string&)> typed;
    std::function<void(const std::string&)> saved;
    std::function<void()> abandoned;
  };

  Editor(Session& session, std::string_view text, Callbacks callbacks, Options options);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

 private:
  /// From 0, and without its end.
  struct Range {
    std::size_t begin;
    std::size_t end;
  };

  /// Returns false if the line is not a command.
  bool run_command(std::string_view line);
  void run_on_lines(char command, std::string_view rest);
  /// "3", "3-7", or nothing for all. It tells the writer if there are no such lines.
  std::optional<Range> range_of(std::string_view typed) const;
  /// Unless the text would be over the limit, in which case the writer is told.
  bool replace(Range range, std::string_view with);
  void substitute(std::string_view rest, bool everywhere);
  void list(Range range, bool with_numbers) const;
  Range all() const { return {0, lines_.size()}; }
  void close();
  std::string text(Range range) const;
  std::string text() const { return text(all()); }

  Session& session_;
  std::vector<std::string> lines_;
  Callbacks callbacks_;
  Options options_;
  bool shows_preview_ = false;
  bool is_open_ = true;
};

}  // namespace mudlark
