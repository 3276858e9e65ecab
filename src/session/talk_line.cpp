#include "session/talk_line.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/hub.hpp"

namespace mudlark {
namespace {

/// A frame follows each key, so someone who is away from the keys misses nothing.
constexpr int frames_to_read = 20;
constexpr std::size_t max_heard_rows = 6;

void keep_last(std::vector<Text>& rows, std::size_t most) {
  if (rows.size() > most) rows.erase(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(most));
}

}  // namespace

bool TalkLine::take_key(std::string_view key, bool may_open) {
  if (!typed_) {
    if (std::exchange(shows_answer_, false) || key == "escape") frames_left_ = 0;
    if (may_open && key == opening_key) typed_.emplace();
    return typed_.has_value();
  }
  if (key == "enter") {
    shows_answer_ = !typed_->empty();
    const std::string line = *std::exchange(typed_, std::nullopt);
    obey_ ? obey_(line) : run_talk(host_, session_, line);
  } else if (key == "escape" || (key == "backspace" && typed_->empty())) {
    typed_.reset();
  } else if (key == "backspace") {
    while (continues_character(typed_->back())) typed_->pop_back();
    typed_->pop_back();
  } else if (std::string_view rest = key;
             take_glyph(rest) == key &&
             std::cmp_less(typed_->size() + key.size(), session_.hub().limits.line_bytes)) {
    *typed_ += key;
  }
  return true;
}

void TalkLine::hear(const Text& text) {
  std::vector<Text> rows = lines_of(heard_.add(text));
  keep_last(rows, max_heard_rows);
  heard_ = {};
  for (const Text& row : rows) heard_.add(row).line();
  frames_left_ = frames_to_read;
}

void TalkLine::draw(Screen& screen, bool can_spare_last_row) const {
  std::vector<Text> rows;
  if (typed_ || shows_answer_) {
    Text text = heard_;
    if (typed_) text.add(style::notice, "Talk> ").add(style::speech, *typed_ + "_");
    rows = lines_of(wrapped(text, screen.columns()));
    keep_last(rows, std::min(max_heard_rows + 1, static_cast<std::size_t>(screen.rows())));
  } else if (can_spare_last_row && frames_left_ > 0) {
    --frames_left_;
    rows = {Text(style::exits, "[Press ' to talk] ").add(lines_of(heard_).back())};
  }
  if (rows.empty()) return;

  const Text blank(style::plain, std::string(static_cast<std::size_t>(screen.columns()), ' '));
  for (int row = screen.rows() - static_cast<int>(rows.size()); const Text& text : rows) {
    screen.put(0, row, blank);
    screen.put(0, row++, text);
  }
}

void run_talk(Host& host, Session& session, std::string_view line) {
  if (!trim(line).empty() && !host.run_command(session, line, HostCommands::quick))
    session.send_line("Type 'reply WORDS', 'tell NAME WORDS', 'chat WORDS', 'who' or 'nochat'.");
}

}  // namespace mudlark
