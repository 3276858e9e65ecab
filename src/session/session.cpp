#include "session/session.hpp"

#include <algorithm>
#include <tuple>

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "session/charset.hpp"
#include "session/hub.hpp"
#include "session/pager.hpp"
#include "session/screen.hpp"

namespace mudlark {
namespace {

constexpr int default_columns = 80;
constexpr int default_rows = 24;
constexpr int max_screen_columns = 250;
constexpr int max_screen_rows = 100;

/// A key counts as a fraction of a line, so that the rate limit does not slow one that is held
/// down. So does a request of the studio's.
constexpr int keys_per_line = 4;

/// Some thirty lines. Up to twice as much is held, so that old ones are seldom moved.
constexpr std::size_t heard_bytes = 2048;

Screen blank_screen(const Display& window) {
  const auto extent = [](std::optional<int> reported, int usual, int max) {
    return reported > 0 ? std::min(*reported, max) : usual;
  };
  return {extent(window.columns, default_columns, max_screen_columns),
          extent(window.rows, default_rows, max_screen_rows)};
}

std::chrono::microseconds cost_of_a_line(const Limits& limits) {
  return std::chrono::microseconds(1s) / limits.commands_per_second;
}

}  // namespace

Session::Session(Hub& hub, Client& client) : hub_(hub), client_(client), wake_(hub.timers) {}

void Session::receive(std::string_view line, const LineOptions& options) {
  drops_followers_ = drops_followers_ && options.follows;
  if (drops_followers_) return;
  if (!secret_ && !options.receipt && !options.as_talk)
    at_prompt_ = false;  // The client echoed the line break.
  enqueue({.kind = Input::Kind::line, .text = std::string(line), .options = options});
}

void Session::receive_key(std::string_view key) { enqueue({Input::Kind::key, printable(key)}); }

void Session::receive(const Credentials& credentials) {
  enqueue({Input::Kind::credentials, printable(credentials.account), credentials.password});
}

void Session::receive_request(std::string_view message) {
  enqueue({Input::Kind::request, std::string(message)});
}

void Session::refresh() {
  hub_.turn(nullptr, [this] { full_screen_ ? touch() : touch_quietly(); });
}

void Session::deliver(const Input& input) {
  if (input.kind == Input::Kind::credentials) {
    modes_.back()->on_credentials({input.text, input.password});
  } else if (input.kind == Input::Kind::request) {
    modes_.back()->on_request(input.text);
  } else if (input.kind != Input::Kind::key) {
    deliver_line(input);
  } else if (FullScreen* mode = full_screen_) {
    mode->on_key(input.text);
  }
}

void Session::deliver_line(const Input& input) {
  if (input.options.as_talk) return modes_.front()->on_talk(printable(input.text));
  Mode& mode = top();
  if (input.options.only_as_command && !mode.takes_commands())
    return send_line("That button has to wait until you have finished here.", style::notice);
  const bool secret = !mode.takes_commands() && mode.prompt().secret;
  if (const auto receipt = input.options.receipt) {
    send_event("Session.Receipt", boost::json::object{{"id", *receipt}, {"secret", secret}});
    if (!secret) at_prompt_ = false;
  }
  // A password stays as its bytes, since at the login the account's encoding is not known.
  if (secret) return mode.on_line(input.text);
  const Charset* charset = input.kind == Input::Kind::line ? client_.charset() : nullptr;
  mode.on_line(printable(charset ? charset->decode(input.text) : input.text));
}

void Session::enqueue(Input input) {
  if (!is_open()) return;
  if (waiting_.empty() && !busy_ && next_line_allowed() <= hub_.timers.now()) {
    const Id<Session> self = id;
    handle(input);
    if (self) handle_waiting();
  } else if (std::ssize(waiting_) < hub_.limits.queued_commands) {
    waiting_.push_back(std::move(input));
    handle_waiting();
  } else if (!std::exchange(warned_of_flood_, true)) {
    hub_.turn(this, [&] {
      send_line(fmt::format("You have {} commands waiting. More are ignored until there is room.",
                            waiting_.size()),
                style::notice);
    });
  }
}

void Session::refuse_long_line() {
  hub_.turn(this, [&] {
    send_line(fmt::format("That line was over the limit of {} bytes, so none of it was used.",
                          hub_.limits.line_bytes),
              style::notice);
  });
}

Instant Session::next_line_allowed() const {
  const auto allowance = cost_of_a_line(hub_.limits) * (hub_.limits.command_burst - 1);
  return std::max(lagged_until_, Instant(std::chrono::ceil<Duration>(rate_debt_paid_ - allowance)));
}

void Session::handle_waiting() {
  // The turn of the last line may have ended the session, and freed it.
  for (const Id<Session> self = id; self && is_open() && !busy_ && !waiting_.empty();) {
    if (const Instant allowed = next_line_allowed(); allowed > hub_.timers.now()) {
      return wake_.set(allowed, [this] { handle_waiting_later(); });
    }
    const Input input = std::move(waiting_.front());
    waiting_.pop_front();
    if (waiting_.empty()) warned_of_flood_ = false;
    handle(input);
  }
}

void Session::handle(const Input& input) {
  const bool is_light = input.kind == Input::Kind::key || input.kind == Input::Kind::request;
  rate_debt_paid_ =
      std::max<std::chrono::microseconds>(rate_debt_paid_, hub_.timers.now().time_since_epoch()) +
      cost_of_a_line(hub_.limits) / (is_light ? keys_per_line : 1);
  line_was_inserted_ = input.kind == Input::Kind::inserted_line;
  hub_.turn(this, [&] { deliver(input); });
}

bool Session::insert(const std::vector<std::string>& lines) {
  if (std::cmp_greater(waiting_.size() + lines.size(), hub_.limits.queued_commands)) return false;
  hub_.undo.record([this, size = waiting_.size()] {
    while (waiting_.size() > size) waiting_.pop_front();
  });
  for (std::size_t left = lines.size(); left > 0; --left) {
    waiting_.push_front({Input::Kind::inserted_line, lines[left - 1]});
  }
  return true;
}

void Session::forget_inserted() {
  while (!waiting_.empty() && waiting_.front().kind == Input::Kind::inserted_line) {
    hub_.undo.record([this, input = waiting_.front()] { waiting_.push_front(input); });
    waiting_.pop_front();
  }
}

void Session::lag_until(Instant until) {
  prepare_undo();
  lagged_until_ = std::max(lagged_until_, until);
}

bool Session::forget_waiting() {
  drops_followers_ = true;
  warned_of_flood_ = false;
  return !std::exchange(waiting_, {}).empty();
}

void Session::set_busy(bool busy) {
  hub_.undo.barrier();  // A worker's job cannot be taken back.
  busy_ = busy;
  touch();
  if (!busy) handle_waiting_later();
}

Session::Resume Session::suspend() {
  set_busy(true);
  return [&hub = hub_, self = id](const std::function<void()>& rest) {
    if (!self || !self.get()->is_open()) return;
    hub.turn(self.get(), [&] {
      self.get()->set_busy(false);
      rest();
    });
  };
}

void Session::note_heard(std::string_view line) {
  heard_.append(trim(line.substr(0, heard_bytes / 2))).push_back('\n');
  if (heard_.size() > 2 * heard_bytes)
    heard_.erase(0, heard_.find('\n', heard_.size() - heard_bytes) + 1);
}

std::vector<std::string> Session::heard_lately() const {
  std::vector<std::string> lines;
  for (std::string_view rest = heard_; !rest.empty();) lines.push_back(printable(take_line(rest)));
  return lines;
}

/// Each line is a turn of its own, so it cannot be handled from within another.
void Session::handle_waiting_later() {
  hub_.defer([later = id] {
    if (Session* session = later.get()) session->handle_waiting();
  });
}

void Session::prepare_undo() {
  UndoLog& undo = hub_.undo;
  if (!id || !undo.is_first_change(undo_stamp_)) return;
  undo.record([this, mark = client_.mark(),
               old = std::tuple(prompt_due_, written_, at_prompt_, lagged_until_)] {
    if (id) client_.retract(mark);
    std::tie(prompt_due_, written_, at_prompt_, lagged_until_) = old;
  });
  undo_stamp_ = undo.epoch();
}

void Session::touch() {
  prepare_undo();
  prompt_due_ = true;
  touch_quietly();
}

void Session::touch_quietly() {
  unsealed_ = true;
  if (!touched_) hub_.touched_.push_back(id);
  touched_ = true;
}

void Session::send(const Text& text) {
  if (!id || text.empty()) return;
  touch();
  if (full_screen_) {
    auto& texts = hub_.screen_texts_;
    hub_.undo.record([&texts, size = texts.size()] { texts.resize(size); });
    return texts.push_back({full_screen_, text});
  }
  client_.screen_reader() ? write(text.spoken()) : write(text);
}

void Session::send_event(std::string_view name, const boost::json::value& value) {
  if (!id || !client_.takes_data) return;
  prepare_undo();
  touch_quietly();
  client_.event(name, value);
}

void Session::await(Ledger::Batch batch) {
  awaited_ = std::max(awaited_, hub_.ledger.pending(batch));
}

void Session::write(const Text& text) {
  written_ = true;
  if (std::exchange(at_prompt_, false)) client_.write(Text().line());
  const int columns = client_.wrap_at();
  if (columns > 0 && std::ssize(text.str()) > columns) {
    client_.write(wrapped(text, columns));
  } else {
    client_.write(text);
  }
}

void Session::send_line(std::string_view line, Style style) { send(Text().line(style, line)); }

void Session::send_unwrapped(std::string_view line) {
  send_line({});
  client_.write(Text().line(line));
}

void Session::page(const Text& text) {
  if (client_.rows() <= 0 || !is_open() || full_screen_) return send(text);
  auto pager = std::make_unique<Pager>(
      *this, wrapped(client_.screen_reader() ? text.spoken() : text, client_.wrap_at()));
  if (pager->show_page()) push(std::move(pager));
}

void Session::push(std::unique_ptr<Mode> mode) {
  hub_.undo.record([this, size = modes_.size()] {
    if (modes_.size() > size) pop();
  });
  modes_.push_back(std::move(mode));
  full_screen_ = top().full_screen();
  touch();
}

void Session::pop() {
  if (modes_.empty()) return;
  auto& retired = hub_.retired_;
  hub_.undo.record([this, &retired, place = retired.size(), size = modes_.size()] {
    if (modes_.size() < size) push(std::move(retired[place]));
  });
  retired.push_back(std::move(modes_.back()));
  modes_.pop_back();
  full_screen_ = is_open() ? top().full_screen() : nullptr;
  touch();
}

void Session::drop_modes(std::size_t kept) {
  while (modes_.size() > kept) {
    Mode& top = *modes_.back();
    pop();
    top.on_hang_up();
  }
  forget_inserted();
  if (kept == 0) wake_.cancel();
  hub_.undo.barrier();  // The modes have let go of their games.
}

void Session::close() {
  drop_modes();
  touch();
}

void Session::hang_up() {
  hub_.turn(nullptr, [this] {
    hub_.undo.stop();  // Nothing brings a client back.
    hub_.sessions.destroy(*this);
    drop_modes();
  });
}

void Session::write_prompt() {
  if (const FullScreen* mode = full_screen_) {
    Screen screen = blank_screen(client_.reported);
    mode->draw(screen);
    return client_.show(screen);
  }
  const Prompt prompt = modes_.back()->prompt();
  if (at_prompt_ || (prompt.spaced && written_)) client_.write(Text().line());
  client_.prompt(prompt);
  at_prompt_ = true;
  written_ = false;
  secret_ = prompt.secret;
}

void Session::seal() {
  gathered_until_.reset();
  if (!std::exchange(unsealed_, false)) return;
  try {
    if (client_.takes_data) {
      for (const auto& mode : modes_) mode->report(client_);
    }
    if (std::exchange(prompt_due_, false) && is_open() && !busy_) write_prompt();
  } catch (const std::exception& error) {
    hub_.log.error("the prompt of {} was cut short: {}", account, error.what());
  }
  if (held_.empty() && is_open() && hub_.ledger.is_stored(awaited_))
    return client_.release(client_.mark());
  if (!held_.empty() && held_.back().batch >= awaited_) {
    held_.back().mark = client_.mark();
    return;
  }
  held_.push_back({awaited_, client_.mark()});
  if (held_.size() > 1) return;
  release_stored();
  if (!held_.empty()) hub_.holding_.push_back(id);
}

void Session::release_stored() {
  const auto unstored = std::ranges::find_if(
      held_, [this](const Held& held) { return !hub_.ledger.is_stored(held.batch); });
  if (unstored != held_.begin()) client_.release(std::prev(unstored)->mark);
  held_.erase(held_.begin(), unstored);
  if (held_.empty() && !is_open() && !unsealed_) {
    client_.close();
    hub_.sessions.destroy(*this);
  }
}

}  // namespace mudlark
