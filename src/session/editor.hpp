#pragma once

#include <functional>
#include <string>
#include <vector>

#include "session/mode.hpp"

// The line editor, for letters, posts and descriptions.
namespace mudlark {

class Session;

/// Takes a few lines of text: a letter, a post, a description.
class Editor : public Mode {
 public:
  static constexpr std::size_t max_bytes = 8192;
  /// Each is given the whole text, in which every line ends in LF.
  struct Callbacks {
    /// After each line that leaves the editor open, so that a draft can be kept.
    std::function<void(const std::string&)> typed;
    std::function<void(const std::string&)> saved;
    std::function<void()> abandoned;
  };

  Editor(Session& session, std::string_view text, Callbacks callbacks);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

 private:
  void run_command(char command, std::string_view rest);
  void add(std::size_t position, std::string_view line);
  void list();
  void close();
  std::string text() const;

  Session& session_;
  std::vector<std::string> lines_;
  Callbacks callbacks_;
  bool is_open_ = true;
};

}  // namespace mudlark
