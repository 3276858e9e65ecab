#pragma once

#include <functional>
#include <string>
#include <vector>

#include "session/mode.hpp"

namespace mudlark {

class Session;

/// Takes a few lines of text: a letter, a post, a description.
class Editor : public Mode {
 public:
  static constexpr std::size_t most_bytes = 8192;
  /// Called only if the text is saved. Each line ends in LF.
  using Save = std::function<void(const std::string&)>;

  Editor(Session& session, std::string_view text, Save save);

  void on_line(std::string_view line) override;
  Prompt prompt() const override;

 private:
  void obey(char command, std::string_view rest);
  void add(std::size_t position, std::string_view line);
  void list();
  std::string text() const;

  Session& session_;
  std::vector<std::string> lines_;
  Save save_;
};

}  // namespace mudlark
