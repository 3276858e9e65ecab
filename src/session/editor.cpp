#include "session/editor.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "session/hub.hpp"
#include "session/session.hpp"

namespace mudlark {
namespace {

constexpr std::string_view help_text =
    "Type your text. /s saves, /a abandons, /l lists, /c clears, /d 2 deletes line 2,\n"
    "and /i 2 TEXT inserts before it.";

}  // namespace

Editor::Editor(Session& session, std::string_view text, Callbacks callbacks)
    : session_(session), callbacks_(std::move(callbacks)) {
  while (!text.empty()) lines_.emplace_back(take_line(text));
  session_.send_line(help_text, style::notice);
  if (!lines_.empty()) list();
}

void Editor::on_line(std::string_view line) {
  UndoLog& undo = session_.hub().undo;
  undo.remember(lines_);
  undo.remember(is_open_);
  std::string_view rest = line;
  const std::string_view first = take_word(rest);
  if (trim(line) == "@") {
    run_command('s', {});  // As CircleMUD players expect.
  } else if (first.size() == 2 && first[0] == '/') {
    run_command(to_lower(first[1]), rest);
  } else {
    add(lines_.size(), trim_end(line));
  }
  if (is_open_) callbacks_.typed(text());
}

void Editor::close() {
  is_open_ = false;
  session_.pop();
}

void Editor::run_command(char command, std::string_view rest) {
  const auto position = static_cast<std::size_t>(parse_int(take_word(rest)).value_or(0)) - 1;
  if ((command == 'd' || command == 'i') && position >= lines_.size()) {
    return session_.send_line("There is no such line. /l lists them.");
  }
  switch (command) {
    case 's':
      close();
      return callbacks_.saved(text());
    case 'a':
      close();
      callbacks_.abandoned();
      return session_.send_line("Abandoned.");
    case 'c':
      lines_.clear();
      return session_.send_line("Cleared.");
    case 'd':
      lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(position));
      return list();
    case 'i':
      add(position, trim(rest));
      return list();
    case 'l':
      return list();
    default:
      return session_.send_line(help_text);
  }
}

void Editor::add(std::size_t position, std::string_view line) {
  if (text().size() + line.size() >= max_bytes) {
    return session_.send_line(
        fmt::format("That line would pass the limit of {} bytes, so it was left out.", max_bytes),
        style::notice);
  }
  lines_.emplace(lines_.begin() + static_cast<std::ptrdiff_t>(position), line);
}

void Editor::list() {
  if (lines_.empty()) session_.send_line("The page is blank.");
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    session_.send_line(fmt::format("{:2}] {}", i + 1, lines_[i]));
  }
}

std::string Editor::text() const { return lines_.empty() ? "" : join(lines_, "\n") + "\n"; }

Prompt Editor::prompt() const { return {{style::plain, fmt::format("{:2}] ", lines_.size() + 1)}}; }

}  // namespace mudlark
