#include "formats/lunatix/lists.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/cp437.hpp"
#include "base/strings.hpp"
#include "formats/basic.hpp"

namespace mudlark::lunatix {

std::optional<NameEntry> read_name(std::string_view line) {
  const std::size_t tilde = line.find('~');
  if (tilde == std::string_view::npos) return std::nullopt;
  return NameEntry{basic::unpadded(line.substr(0, tilde)), basic::unpadded(line.substr(tilde + 1))};
}

std::string write_name(const NameEntry& name) { return name.real + " ~" + name.alias; }

std::vector<Igm> read_igms(const std::vector<std::string>& lines) {
  std::vector<Igm> igms;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = trim(lines[at]);
    if (line.empty() || line.starts_with(';')) continue;
    if (igms.empty() || !igms.back().command.empty()) {
      igms.push_back({.title = std::string(line), .title_line = at});
    } else {
      igms.back().command = line;
      igms.back().command_line = at;
    }
  }
  return igms;
}

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool quoted = false;
  bool between = true;
  for (const char c : command) {
    if (is_space(c) && !quoted) {
      between = true;
      continue;
    }
    if (std::exchange(between, false)) words.emplace_back();
    c == '"' ? static_cast<void>(quoted = !quoted) : words.back().push_back(c);
  }
  return words;
}

std::optional<Duration> read_time_left(std::string_view file) {
  const std::vector<std::string> lines = basic::read_lines(file);
  if (lines.size() < 2 || lines[0].empty()) return std::nullopt;
  const auto minutes = basic::val(lines[0]);
  const auto seconds = basic::val(lines[1]);
  if (minutes < 0 || seconds < 0) return std::nullopt;
  return std::chrono::minutes(*minutes) + std::chrono::seconds(*seconds);
}

std::string write_time_left(Duration time) {
  return basic::write_lines({std::to_string(time / 1min), std::to_string(time % 1min / 1s)});
}

std::vector<Letter> read_mail(std::string_view file) {
  std::vector<Letter> letters(1);
  for (const std::string& line : basic::read_lines(file)) {
    if (line.starts_with("|A")) {
      const std::string marker = basic::lset(line, std::max<std::size_t>(line.size(), 6));
      letters.back().reply_to = parse_int(trim(marker.substr(2, 4)));
      letters.back().sender = trim(marker.substr(6));
      letters.emplace_back();
    } else {
      // These two only mark off what may be quoted.
      const bool marked = line.starts_with("|B") || line.starts_with("|C");
      if (!marked || line.size() > 2) letters.back().lines.push_back(line.substr(marked ? 2 : 0));
    }
  }
  if (letters.back().lines.empty()) letters.pop_back();
  return letters;
}

std::vector<std::string> write_letter(const Letter& letter) {
  std::vector<std::string> lines;
  for (std::string line : letter.lines) {
    std::erase_if(line, cp437::is_control);
    // A reader drops a byte order mark from the start of a file, which would uncover a marker.
    const bool could_be_marker = line.starts_with('|') || line.starts_with("\xEF\xBB\xBF");
    lines.push_back(could_be_marker ? " " + line : line);
  }
  if (letter.reply_to) lines.push_back(fmt::format("|A{:<4}{}", *letter.reply_to, letter.sender));
  return lines;
}

}  // namespace mudlark::lunatix
