#include "session/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "session/hub.hpp"
#include "session/pager.hpp"

namespace mudlark {
namespace {

std::chrono::microseconds cost_of_a_line(const Limits& limits) {
  return std::chrono::microseconds(1s) / limits.commands_per_second;
}

}  // namespace

Session::Session(Hub& hub, Client& client) : hub_(hub), client_(client), wake_(hub.timers) {}

void Session::receive(std::string_view line) {
  if (!is_open()) return;
  if (!secret_) at_prompt_ = false;  // The client echoed the line break.
  if (std::ssize(waiting_) < hub_.limits.queued_commands) {
    waiting_.push_back({printable(line)});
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
    const Instant now = hub_.timers.now();
    if (const Instant allowed = next_line_allowed(); allowed > now) {
      return wake_.set(allowed, [this] { handle_waiting_later(); });
    }
    rate_debt_paid_ = std::max<std::chrono::microseconds>(rate_debt_paid_, now.time_since_epoch()) +
                      cost_of_a_line(hub_.limits);
    const Line line = std::move(waiting_.front());
    waiting_.pop_front();
    if (waiting_.empty()) warned_of_flood_ = false;
    line_was_inserted_ = line.inserted;
    hub_.turn(this, [&] { modes_.back()->on_line(line.text); });
  }
}

bool Session::insert(const std::vector<std::string>& lines) {
  if (std::cmp_greater(waiting_.size() + lines.size(), hub_.limits.queued_commands)) return false;
  for (std::size_t left = lines.size(); left > 0; --left) {
    waiting_.push_front({lines[left - 1], true});
  }
  return true;
}

void Session::forget_inserted() {
  while (!waiting_.empty() && waiting_.front().inserted) waiting_.pop_front();
}

void Session::set_busy(bool busy) {
  busy_ = busy;
  touch();
  if (!busy) handle_waiting_later();
}

/// Each line is a turn of its own, so it cannot be handled from within another.
void Session::handle_waiting_later() {
  hub_.defer([later = id] {
    if (Session* session = later.get()) session->handle_waiting();
  });
}

void Session::touch() {
  unsealed_ = true;
  if (!std::exchange(touched_, true)) hub_.touched_.push_back(id);
}

void Session::send(const Text& text) {
  if (!id || text.empty()) return;
  touch();
  written_ = true;
  if (std::exchange(at_prompt_, false)) client_.write(Text().line());
  const int columns = client_.columns();
  if (columns > 0 && std::ssize(text.str()) > columns) {
    client_.write(wrapped(text, columns));
  } else {
    client_.write(text);
  }
}

void Session::send_line(std::string_view line, Style style) { send(Text().line(style, line)); }

void Session::page(const Text& text) {
  if (client_.rows() <= 0 || !is_open()) return send(text);
  auto pager = std::make_unique<Pager>(*this, wrapped(text, client_.columns()));
  if (pager->show_page()) push(std::move(pager));
}

void Session::push(std::unique_ptr<Mode> mode) {
  modes_.push_back(std::move(mode));
  touch();
}

void Session::pop() {
  if (modes_.empty()) return;
  hub_.retired_.push_back(std::move(modes_.back()));
  modes_.pop_back();
  touch();
}

void Session::drop_modes() {
  while (!modes_.empty()) {
    Mode& top = *modes_.back();
    pop();
    top.on_hang_up();
  }
  wake_.cancel();
}

void Session::close() {
  drop_modes();
  touch();
}

void Session::hang_up() {
  hub_.turn(nullptr, [this] {
    hub_.sessions.destroy(*this);
    drop_modes();
  });
}

void Session::seal() {
  if (!std::exchange(unsealed_, false)) return;
  if (is_open() && !busy_) {
    const Prompt prompt = modes_.back()->prompt();
    if (at_prompt_ || (prompt.spaced && written_)) client_.write(Text().line());
    client_.prompt(prompt);
    at_prompt_ = true;
    written_ = false;
    secret_ = prompt.secret;
  }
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
