#include "net/telnet/terminal.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "net/ansi.hpp"

namespace mudlark::net::telnet {
namespace {

using Side = Options::Side;

/// The client's name, its terminal, and its MTTS number.
constexpr int most_terminal_types = 3;
constexpr int mtts_ansi = 1;
/// Narrower than this, a window is more likely a mistake than a place to read.
constexpr int least_columns = 20;
/// A buffer that grew past this for one long reply is not kept for the next.
constexpr std::size_t most_idle_buffer = 4096;

int sixteen_bits(std::string_view bytes) {
  return static_cast<unsigned char>(bytes[0]) << 8 | static_cast<unsigned char>(bytes[1]);
}

}  // namespace

Terminal::Terminal(Wire& wire, Hub& hub)
    : wire_(wire),
      hub_(hub),
      parser_(static_cast<std::size_t>(hub.limits.subnegotiation_bytes)),
      lines_(static_cast<std::size_t>(hub.limits.line_bytes)) {}

void Terminal::start(const std::function<void(Session&)>& greet) {
  held_ += options_.request(Side::ours, Option::end_of_record, true);
  held_ += options_.request(Side::theirs, Option::window_size, true);
  held_ += options_.request(Side::theirs, Option::terminal_type, true);
  session_ = hub_.connect(*this, greet);
}

void Terminal::hang_up() {
  if (Session* session = session_.get()) session->hang_up();
}

void Terminal::write(const Text& text) {
  render(text, colour(), held_);
  enforce_backlog();
}

void Terminal::prompt(const Prompt& prompt) {
  // While we claim to echo, and do not, the client hides what is typed.
  held_ += options_.request(Side::ours, Option::echo, prompt.secret);
  render(prompt.text, colour(), held_);
  if (!chosen.prompt_marks.value_or(true)) return;
  const bool records = options_.is_agreed(Side::ours, Option::end_of_record);
  held_ += {iac, byte(records ? Command::end_of_record : Command::go_ahead)};
}

void Terminal::release(Mark mark) {
  if (mark <= released_) return;
  const std::size_t length = mark - released_;
  wire_.send(std::string_view(held_).substr(0, length));
  held_.erase(0, length);
  released_ = mark;
  if (held_.empty() && held_.capacity() > most_idle_buffer) held_.shrink_to_fit();
  enforce_backlog();
}

void Terminal::discard() {
  released_ = mark();
  held_.clear();
}

void Terminal::send(std::string_view bytes) {
  if (bytes.empty()) return;
  wire_.send(bytes);
  enforce_backlog();
}

void Terminal::enforce_backlog() {
  if (std::cmp_less_equal(held_.size() + wire_.unsent(), hub_.limits.unsent_bytes)) return;
  hub_.log.warning("{} is not reading its output, and was cut off", address());
  discard();
  wire_.abort();
}

void Terminal::on_text(std::string_view bytes) {
  for (const char next : bytes) {
    const LineReader::Result result = lines_.feed(next);
    if (result == LineReader::Result::pending) continue;
    const std::string line = lines_.take();
    Session* session = session_.get();
    if (!session) continue;
    if (result == LineReader::Result::line) {
      session->receive(line);
    } else {
      session->refuse_long_line();
    }
  }
}

void Terminal::on_command(Command command) {
  if (command == Command::erase_character) lines_.erase_character();
  if (command == Command::erase_line) lines_.take();
}

void Terminal::on_negotiation(Command verb, Option option) {
  send(options_.receive(verb, option));
  if (terminal_types_asked_ == 0 && options_.is_agreed(Side::theirs, Option::terminal_type)) {
    ask_terminal_type();
  }
}

void Terminal::on_subnegotiation(Option option, std::string_view payload) {
  if (option == Option::window_size && payload.size() == 4) {
    const int width = sixteen_bits(payload);
    reported.columns = width == 0 ? 0 : std::max(width, least_columns);
    reported.rows = sixteen_bits(payload.substr(2));
  } else if (option == Option::terminal_type && payload.starts_with('\0')) {
    learn_terminal_type(payload.substr(1, 64));
  }
}

void Terminal::ask_terminal_type() {
  ++terminal_types_asked_;
  send(std::string{iac, byte(Command::subnegotiation), byte(Option::terminal_type), 1, iac,
                   byte(Command::subnegotiation_end)});
}

void Terminal::learn_terminal_type(std::string_view name) {
  if (name == last_terminal_type_) return;  // A repeat ends the list.
  last_terminal_type_ = name;
  if (abbreviates("MTTS ", name)) {
    reported.colour = (parse_int(name.substr(5)).value_or(0) & mtts_ansi) != 0;
  } else {
    reported.colour = !iequals(name, "dumb") && !iequals(name, "unknown");
    if (terminal_types_asked_ < most_terminal_types) ask_terminal_type();
  }
}

}  // namespace mudlark::net::telnet
