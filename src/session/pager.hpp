#pragma once

#include <vector>

#include "session/mode.hpp"

// The pager, for text that is longer than the window.
namespace mudlark {

class Session;

/// Shows long text a screenful at a time. Any command ends it, and is then obeyed.
class Pager : public Mode {
 public:
  Pager(Session& session, Text text);

  /// Returns whether more pages follow.
  bool show_page();

  void on_line(std::string_view line) override;
  Prompt prompt() const override;
  bool takes_commands() const override { return over_commands_; }

 private:
  Session& session_;
  bool over_commands_;  ///< Whether the mode beneath takes them.
  Text text_;
  std::vector<std::size_t> breaks_;  ///< Where each page starts, and where the last ends.
  std::size_t shown_ = 0;
};

}  // namespace mudlark
