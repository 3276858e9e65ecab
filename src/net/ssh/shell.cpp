#include "net/ssh/shell.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "session/charset.hpp"

namespace mudlark::net::ssh {
namespace {

constexpr int usual_columns = 80;
/// With fewer than this left after the prompt, the line is typed on the next row.
constexpr int min_room_to_type = 8;
constexpr std::string_view end_of_input = "\x04";  // Ctrl-D.

/// Where text that starts at `column` leaves the cursor, on a row with no end.
int column_after(int column, std::string_view text) {
  if (const std::size_t last = text.find_last_of("\r\n"); last != std::string_view::npos) {
    column = 0;
    text.remove_prefix(last + 1);
  }
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {
      text.remove_prefix(2);
      while (!text.empty() && take_glyph(text)[0] < '@') continue;
    } else {
      column += display_width(take_glyph(text));
    }
  }
  return column;
}

}  // namespace

Shell::Shell(Transport& transport, const ConnectionContext& context)
    : Console(transport, context),
      unseen_(static_cast<std::size_t>(context.hub.limits.line_bytes)),
      editor_(static_cast<std::size_t>(context.hub.limits.line_bytes)) {
  is_ssh = true;
}

void Shell::as_turn(const std::function<void(SignIn&)>& work) {
  if (!session() || !session()->is_open()) return;
  context().hub.turn(session(), [&] { work(dynamic_cast<SignIn&>(session()->top())); });
}

void Shell::attempt(const SignIn::Attempt& attempt, const SignIn::Answer& answer) {
  as_turn([&](SignIn& sign_in) { sign_in.attempt(attempt, answer); });
}

void Shell::use_terminal(std::string_view name) {
  has_terminal_ = true;
  has_cursor = believe_terminal_name(name);
}

void Shell::open() {
  is_open_ = true;
  as_turn(&SignIn::proceed);
}

void Shell::receive(std::string_view bytes) {
  for (const char byte : bytes) {
    if (!session()) return;
    if (line_ends_.is_dropped(byte)) continue;
    const char next = byte == '\n' ? '\r' : byte;
    if (takes_keys()) {
      type_key(next);
    } else if (is_secret_ || !has_terminal_) {
      read_unseen(next);
    } else {
      for (const char part : decoded(next)) edit(editing_keys_.feed(part));
    }
  }
  editing_keys_.settle();  // An arrow key comes in one packet, so this was Escape itself.
  show_line();
  enforce_backlog();
}

void Shell::read_unseen(char next) {
  constexpr std::string_view start_again = "\x03\x15";  // Ctrl-C and Ctrl-U.
  if (has_terminal_ && start_again.find(next) != std::string_view::npos)
    return void(unseen_.take());
  const LineReader::Result result = unseen_.feed(next);
  if (result == LineReader::Result::line) type_line(unseen_.take());
  if (result == LineReader::Result::too_long) session()->refuse_long_line();
}

void Shell::edit(const std::string& key) {
  if (key == "enter") return finish_line();
  if (key == end_of_input && editor_.text().empty()) return transport().close();
  if (!key.empty()) editor_.press(key);
}

void Shell::finish_line() {
  // The row may have shown only a part of it.
  const std::string blank = editor_.erase();
  const std::string line = editor_.take();
  echo(blank + line + "\r\n");
  column_ = 0;
  if (std::ssize(line) > context().hub.limits.line_bytes) return session()->refuse_long_line();
  editor_.add_to_history(line);
  type_line(encoded(line));
}

void Shell::hold_prompt(std::string_view ansi, bool secret) {
  if (has_terminal_ && std::exchange(is_secret_, secret) != secret) {
    // What was typed ahead of a secret prompt is the start of the secret. What was typed after
    // one may be a secret too, and must not be shown.
    unseen_.take();
    echo(editor_.erase());
    for (const char next : encoded(editor_.take())) unseen_.feed(next);
  }
  hold_text(ansi);
}

/// Output is put in front of a line that is half typed, which is then drawn again.
void Shell::transmit(std::string_view bytes) {
  if (!is_open_) return;
  echo(editor_.erase());
  transport().send(bytes);
  column_ = column_after(column_, charset() ? charset()->decode(bytes) : std::string(bytes));
  show_line();
}

void Shell::show_line() {
  if (takes_keys()) return;
  const int width = reported.columns > 0 ? *reported.columns : usual_columns;
  // The last column stays empty, since terminals differ in what they do after it.
  const auto room = [&] { return width - column_ % width - 1; };
  if (room() < min_room_to_type && !editor_.text().empty()) {
    echo(editor_.erase() + "\r\n");
    column_ = 0;
  }
  echo(editor_.redraw(room()));
}

}  // namespace mudlark::net::ssh
