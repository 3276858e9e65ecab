#include "session/editor.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/hub.hpp"
#include "session/session.hpp"
#include "session/text_filling.hpp"

namespace mudlark {
namespace {

constexpr std::string_view editor_hint =
    "Type your text. /s saves, /a abandons, /l lists, /c clears, and /h has more.";
constexpr std::string_view editor_help =
    "/s saves, and /a abandons.\n"
    "/l lists, and /n lists with numbers. /c clears.\n"
    "/d 2 deletes line 2. /e 2 TEXT replaces it, and /i 2 TEXT inserts before it.\n"
    "/r 'OLD' 'NEW' replaces the first, and /ra all. Either kind of quote will do.\n"
    "/f fills paragraphs to 80 columns, or indents a script. /fi indents paragraphs too.\n"
    "/t switches listing between colour codes and colours, for a builder.\n"
    "/l, /n, /d, /f and /fi also take a range, such as 2-5.";

/// Takes `'words'` or `"words"`. Only a quote before a space or the end closes it.
std::optional<std::string_view> take_quoted(std::string_view& text) {
  text = trim(text);
  if (text.empty() || (text[0] != '\'' && text[0] != '"')) return std::nullopt;
  for (std::size_t end = 1; end < text.size(); ++end) {
    const std::string_view rest = trim(text.substr(end + 1));
    const bool closes =
        rest.empty() || (is_space(text[end + 1]) && (rest[0] == '\'' || rest[0] == '"'));
    if (text[end] != text[0] || !closes) continue;
    return std::exchange(text, rest).substr(1, end - 1);
  }
  return std::nullopt;
}

}  // namespace

Editor::Editor(Session& session, std::string_view text, Callbacks callbacks, Options options)
    : session_(session), callbacks_(std::move(callbacks)), options_(std::move(options)) {
  while (!text.empty()) lines_.emplace_back(take_line(text));
  session_.send_line(editor_hint, style::notice);
  if (!lines_.empty()) list(all(), true);
}

void Editor::on_line(std::string_view line) {
  UndoLog& undo = session_.hub().undo;
  undo.remember(lines_);
  undo.remember(is_open_);
  // CircleMUD's players end with an @.
  if (!run_command(trim(line) == "@" ? "/s" : trim_end(line)))
    replace({lines_.size(), lines_.size()}, fmt::format("{}\n", trim_end(line)));
  if (is_open_) callbacks_.typed(text());
}

void Editor::close() {
  is_open_ = false;
  session_.pop();
}

bool Editor::run_command(std::string_view line) {
  if (trim(line).size() < 2 || trim(line)[0] != '/') return false;
  line = trim(line).substr(1);
  const std::string name =
      lowered(line.substr(0, std::max<std::size_t>(line.find_first_of(" '\"0123456789"), 1)));
  if (name.size() > 1 && name != "fi" && name != "ra") return false;
  const std::string_view rest = line.substr(name.size());
  if (name == "s") {
    close();
    callbacks_.saved(text());
  } else if (name == "a") {
    close();
    session_.send_line("Abandoned.");
    callbacks_.abandoned();
  } else if (name == "c") {
    lines_.clear();
    session_.send_line("Cleared.");
  } else if (name == "r" || name == "ra") {
    substitute(rest, name == "ra");
  } else if (name == "t" && options_.preview) {
    shows_preview_ = !shows_preview_;
    list(all(), true);
  } else if (position_of(name,
                         std::array<std::string_view, 7>{"l", "n", "d", "e", "i", "f", "fi"})) {
    run_on_lines(name == "fi" ? 'F' : name[0], rest);
  } else {
    session_.send_line(editor_help);
  }
  return true;
}

void Editor::run_on_lines(char command, std::string_view rest) {
  const std::string_view which = take_word(rest);
  if (which.empty() && std::string_view("dei").find(command) != std::string_view::npos)
    return session_.send_line("Say which line. /n lists them.");
  const auto range = range_of(which);
  if (!range) return;
  // A builder lists a text to copy it, so numbers would be in the way.
  if (command == 'l' || command == 'n') return list(*range, command == 'n' || !options_.preview);
  const std::string line = fmt::format("{}\n", rest.substr(rest.empty() ? 0 : 1));
  bool is_done = false;
  if (command == 'd') {
    is_done = replace(*range, "");
  } else if (command == 'e' || command == 'i') {
    is_done = replace({range->begin, command == 'e' ? range->end : range->begin}, line);
  } else {
    is_done = options_.format ? replace(all(), options_.format(text()))
                              : replace(*range, filled(text(*range), command == 'F'));
  }
  if (is_done) list(all(), true);
}

std::optional<Editor::Range> Editor::range_of(std::string_view typed) const {
  if (typed.empty()) return all();
  const std::size_t dash = std::min(typed.find('-'), typed.size());
  const auto first = parse_int(typed.substr(0, dash));
  const auto last = dash == typed.size() ? first : parse_int(typed.substr(dash + 1));
  if (first >= 1 && first <= std::ssize(lines_) && last >= first)
    return Range{static_cast<std::size_t>(*first - 1),
                 std::min(static_cast<std::size_t>(*last), lines_.size())};
  session_.send_line("There is no such line. /n lists them.");
  return std::nullopt;
}

bool Editor::replace(Range range, std::string_view with) {
  const std::size_t removed = text(range).size();
  if (with.size() > removed && text().size() - removed + with.size() > options_.max_bytes) {
    session_.send_line(fmt::format("That would pass the limit of {} bytes, so it was left out.",
                                   options_.max_bytes),
                       style::notice);
    return false;
  }
  auto at = lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(range.begin),
                         lines_.begin() + static_cast<std::ptrdiff_t>(range.end));
  while (!with.empty()) at = lines_.emplace(at, take_line(with)) + 1;
  return true;
}

void Editor::substitute(std::string_view rest, bool everywhere) {
  const auto old = take_quoted(rest);
  const auto with = take_quoted(rest);
  if (!old || !with || old->empty())
    return session_.send_line("Type it like this: /r 'old words' 'new words'");
  std::string changed = text();
  int count = 0;
  for (auto at = changed.find(*old);
       at != std::string::npos && changed.size() <= options_.max_bytes &&
       (everywhere || count == 0);
       at = changed.find(*old, at + with->size())) {
    changed.replace(at, old->size(), *with);
    ++count;
  }
  if (count == 0) return session_.send_line("The text does not have those words.");
  if (replace(all(), changed))
    session_.send_line(fmt::format("Replaced {}.", counted(count, "time")));
}

void Editor::list(Range range, bool with_numbers) const {
  if (lines_.empty()) session_.send_line("The page is blank.");
  for (std::size_t i = range.begin; i < range.end; ++i) {
    Text line(style::plain, with_numbers ? fmt::format("{:2}] ", i + 1) : "");
    const std::string own = printable(lines_[i]);
    session_.send(
        line.add(shows_preview_ ? options_.preview(own) : Text(style::plain, own)).add("\n"));
  }
}

std::string Editor::text(Range range) const {
  std::string all;
  for (std::size_t i = range.begin; i < range.end; ++i) all.append(lines_[i]) += '\n';
  return all;
}

Prompt Editor::prompt() const { return {{style::plain, fmt::format("{:2}] ", lines_.size() + 1)}}; }

}  // namespace mudlark
