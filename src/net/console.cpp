#include "net/console.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "session/charset.hpp"

namespace mudlark::net {
namespace {

/// Narrower than this, a window is more likely a mistake than a place to read.
constexpr int min_columns = 20;
/// A buffer that grew past this for one long reply is not kept for the next.
constexpr std::size_t max_idle_buffer = 4096;
/// How long the rest of an arrow key may take to follow its ESC.
constexpr Duration escape_time = 50ms;

}  // namespace

void Console::connect(const std::function<void(Session&)>& greet) {
  session_ = context_.hub.connect(*this, greet);
}

void Console::reconnect(const std::string& account) {
  session_ = context_.hub.connect(
      *this, [&](Session& session) { context_.resume_login(session, account); });
}

document::object Console::pack_display() const {
  document::object packed{{"cursor", has_cursor}, {"palette", static_cast<int>(palette_)}};
  if (reported_charset) packed["charset"] = reported_charset->name();
  if (reported.columns) packed["columns"] = *reported.columns;
  if (reported.rows) packed["rows"] = *reported.rows;
  if (reported.colour) packed["colour"] = *reported.colour;
  if (reported.screen_reader) packed["screen_reader"] = *reported.screen_reader;
  return packed;
}

void Console::unpack_display(const document::object& packed) {
  using namespace document;
  has_cursor = bool_at(packed, "cursor");
  palette_ = static_cast<Palette>(int_at(packed, "palette"));
  // Version 0.2 handed over only whether it was ASCII.
  reported_charset =
      Charset::named(bool_at(packed, "ascii") ? "ASCII" : text_at(packed, "charset"));
  if (packed.contains("columns")) reported.columns = int_at(packed, "columns");
  if (packed.contains("rows")) reported.rows = int_at(packed, "rows");
  if (packed.contains("colour")) reported.colour = bool_at(packed, "colour");
  if (packed.contains("screen_reader")) reported.screen_reader = bool_at(packed, "screen_reader");
}

void Console::type_line(std::string_view line, const LineOptions& options) {
  // Logins are not timed, since hashing and throttling delay them on purpose.
  if (context_.on_reply && !unanswered_ && !session()->account.empty())
    unanswered_.emplace(std::chrono::steady_clock::now(), mark());
  session()->receive(line, options);
}

void Console::hang_up() {
  if (session()) session()->hang_up();
}

bool Console::believe_terminal_name(std::string_view name) {
  const auto mentions = [plain = lowered(name)](std::string_view word) {
    return plain.find(word) != std::string::npos;
  };
  reported.colour = !name.empty() && !iequals(name, "dumb") && !iequals(name, "unknown");
  if (mentions("256color")) palette_ = Palette::indexed;
  if (mentions("truecolor") || mentions("direct")) palette_ = Palette::true_colour;
  return *reported.colour && !mentions("mudlet");
}

std::string Console::encoded(std::string_view text) const {
  return charset() ? charset()->encode(text) : std::string(text);
}

std::string Console::decoded(char byte) const {
  return charset() ? charset()->decode({&byte, 1}) : std::string{byte};
}

void Console::write(const Text& text) {
  end_screen();
  hold_rendered(text);
}

void Console::prompt(const Prompt& prompt) {
  // A door's screen is the door's own, so this goes out as plain text, with no mark of a prompt.
  if (passthrough_) return hold_rendered(prompt.text);
  end_screen();
  hold_prompt(render(prompt.text, palette()), prompt.secret);
}

void Console::show(const Screen& screen) {
  if (!shown_) {
    hold_key_mode(true);
    hold_text(enter_screen);
  }
  const std::string changes = render(screen, shown_ ? &*shown_ : nullptr, palette());
  // A client that works in lines, as TinTin++ does, holds back an unfinished one for a while.
  if (!changes.empty()) hold_text(changes + "\x1b[H\r\n");
  shown_ = screen;
}

void Console::end_screen() {
  if (!shown_) return;
  shown_.reset();
  hold_text(leave_screen);
  hold_key_mode(false);
  screen_ended_ = mark();
}

void Console::start_passthrough(std::function<void(char)> on_key) {
  if (!can_show_screens()) return;
  end_screen();
  hold_key_mode(true);
  passthrough_ = std::move(on_key);
}

void Console::pass_through(std::string_view ansi) {
  const bool was_holding = !held_.empty();
  // Clients that work in lines show an unfinished one only if it is marked as a prompt.
  const std::size_t lines = passthrough_ ? ansi.size() : ansi.rfind('\n') + 1;
  if (lines > 0) hold_text(ansi.substr(0, lines));
  if (lines < ansi.size()) hold_prompt(ansi.substr(lines), false);
  // A door's output need not wait for a commit, but it must not overtake output that is waiting.
  was_holding ? session()->refresh() : release(mark());
}

void Console::end_passthrough() {
  hold_text(colour() ? "\x1b[0m\r\n" : "\r\n");
  if (!std::exchange(passthrough_, nullptr)) return;
  hold_text("\x1b[?25h");
  hold_key_mode(false);
}

void Console::resend_state() {
  forget_state();
  if (session()) session()->refresh();
}

void Console::set_window(int columns, int rows) {
  reported.columns = columns <= 0 ? 0 : std::max(columns, min_columns);
  reported.rows = std::max(rows, 0);
  // A window that shrank and grew back has lost some of the screen, so all of it is sent again.
  if (shown_) shown_ = Screen(0, 0);
  if (session() && takes_keys()) session()->refresh();
}

void Console::type_key(char next) {
  for (const char byte : decoded(next)) type_utf8_key(byte);
}

void Console::type_utf8_key(char next) {
  // A copy, since a key may end the passthrough.
  if (passthrough_ && session()) return std::function(passthrough_)(next);
  const auto press = [this](const std::string& key) {
    if (session() && !key.empty() && !KeyReader::is_unnamed(key)) session()->receive_key(key);
  };
  press(keys_.feed(next));

  Hub& hub = context_.hub;
  if (!keys_.is_unsure() || escape_settles_ > hub.timers.now()) return;
  escape_settles_ = hub.timers.now() + escape_time;
  hub.timers.at(escape_settles_, [this, &hub, id = session_, press] {
    // A key is a turn of its own. While the session lasts, so does this.
    hub.defer([this, id, press] {
      if (id) press(keys_.settle());
    });
  });
}

void Console::hold(std::string_view bytes) {
  held_ += bytes;
  enforce_backlog(bytes.size());
}

void Console::hold(const Text& text) {
  const std::size_t before = held_.size();
  render(text, 0, text.str().size(), palette(), held_);
  enforce_backlog(held_.size() - before);
}

void Console::release(Mark mark) {
  if (mark <= released_) return;
  const std::size_t length = mark - released_;
  transmit(std::string_view(held_).substr(0, length));
  held_.erase(0, length);
  released_ = mark;
  if (unanswered_ && mark > unanswered_->second)
    context_.on_reply(std::chrono::steady_clock::now() - std::exchange(unanswered_, {})->first);
  if (held_.empty() && held_.capacity() > max_idle_buffer) held_.shrink_to_fit();
  enforce_backlog();
}

void Console::retract(Mark mark) {
  held_.resize(std::min(held_.size(), std::max({mark, screen_ended_, released_}) - released_));
}

void Console::discard() {
  released_ = mark();
  held_.clear();
}

void Console::send(std::string_view bytes) {
  if (bytes.empty()) return;
  transmit(bytes);
  enforce_backlog();
}

void Console::close() {
  end_screen();
  release(mark());
  on_close();
  transport_.close();
}

void Console::enforce_backlog(std::size_t added) {
  const auto limit = static_cast<std::size_t>(context_.hub.limits.unsent_bytes);
  const std::size_t backlog = held_.size() + transport_.unsent();
  // One very long text is not a sign of a slow client, so it does not count towards the limit.
  if (backlog - added <= limit / 2 && added > limit / 2) long_text_ = added;
  if (backlog <= limit / 2) long_text_ = 0;
  if (backlog <= limit + long_text_) return;
  context_.hub.log.warning("{} is not reading its output, and was cut off", address());
  discard();
  transport_.abort();
}

}  // namespace mudlark::net
