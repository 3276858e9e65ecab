#include "session/hub.hpp"

#include <utility>

namespace mudlark {

namespace {

/// How long a trailing change waits for others to join it, since each commit costs a disk write.
constexpr Duration max_trailing = 200ms;

// Output to a crowd is sent in slices, so that input is not kept waiting. A larger crowd has larger
// slices, up to about half a millisecond's work, which leaves two thirds of the time for the game.
constexpr std::size_t slices_wanted = 32;
constexpr std::size_t min_packets_in_a_slice = 4;
constexpr std::size_t max_packets_in_a_slice = 32;

}  // namespace

Hub::Hub(Instant start, const Limits& chosen_limits, Storage& storage, Worker& worker,
         const Log& operators_log)
    : limits(chosen_limits), log(operators_log), timers(start), ledger(storage, worker, &undo) {
  undo.on_fault = [this](const std::exception& fault) {
    log.error("a turn of {} was undone: {}", actor_ ? actor_->account : "the clock", fault.what());
  };
  ledger.on_stored = [this] { release_stored(); };
  ledger.on_failure = [this](const std::string& reason) { fail(reason); };
}

Id<Session> Hub::connect(Client& client, const std::function<void(Session&)>& greet) {
  if (stopping_) {
    client.close();
    return {};
  }
  Session& session = sessions.create(*this, client);
  const Id<Session> id = session.id;
  turn(&session, [&] { greet(session); });
  return id;
}

void Hub::turn(Session* actor, const std::function<void()>& work) {
  if (failed_) return;
  if (in_turn_) return work();

  in_turn_ = true;
  if (actor) actor->touch();
  attempt(actor, work);
  for (const auto& settle : settlers_) {
    // A change that cannot be written down must not be shown, or followed by others.
    try {
      settle();
    } catch (const std::exception& error) {
      return fail(error.what());
    }
  }
  end_turn(actor);
  in_turn_ = false;

  for (const auto& later : std::exchange(deferred_, {})) later();
}

void Hub::attempt(Session* actor, const std::function<void()>& work) {
  actor_ = actor;
  const bool finished = undo.attempt([&] {
    work();
    for (const auto& finish : finishers_) finish();
  });
  if (!finished && actor) {
    actor->send_line("That went wrong inside the server, so it was not done. It has been logged.",
                     style::harm);
  }
  for (const auto& [mode, text] : std::exchange(screen_texts_, {})) mode->on_text(text);
}

void Hub::end_turn(Session* actor) {
  const Ledger::Batch awaited = ledger.end_turn();
  for (const Id<Session> id : touched_) {
    Session* session = id.get();
    if (!session) continue;
    session->touched_ = false;
    session->awaited_ = std::max(session->awaited_, awaited);
    if (session == actor || !session->is_open() || limits.gather == 0ms) {
      session->seal();
    } else if (!session->gathered_until_) {
      gather(*session);
    }
  }
  hurry_storage();
  touched_.clear();
  retired_.clear();
  sessions.sweep();
}

void Hub::hurry_storage() {
  if (!ledger.has_open_changes()) return;
  if (stopping_ || !holding_.empty()) return ledger.flush();
  if (std::exchange(flush_is_due_, true)) return;
  timers.after(max_trailing, [this] {
    flush_is_due_ = false;
    ledger.flush();
  });
}

/// Each session has its own time, so that a busy player's next reply carries what has gathered.
void Hub::gather(Session& session) {
  // The times are rounded, so that one wake-up serves many sessions.
  const Instant latest = timers.now() + limits.gather;
  session.gathered_until_ = latest - latest.time_since_epoch() % std::max(limits.gather / 4, 1ms);
  if (gathering_.empty()) slice_at(*session.gathered_until_, [this] { seal_gathered(); });
  gathering_.push_back({*session.gathered_until_, session.id});
}

void Hub::seal_gathered() {
  std::size_t packets =
      std::clamp(gathering_.size() / slices_wanted, min_packets_in_a_slice, max_packets_in_a_slice);
  for (; !gathering_.empty(); gathering_.pop_front()) {
    const auto [due, id] = gathering_.front();
    Session* session = id.get();
    if (!session || session->gathered_until_ != due) continue;
    if (due > timers.now()) return slice_at(due, [this] { seal_gathered(); });

    if (packets-- == 0) return after_a_pause([this] { seal_gathered(); });
    session->seal();
  }
}

void Hub::release_stored() {
  std::erase_if(holding_, [](Id<Session> id) {
    Session* session = id.get();
    if (session) session->release_stored();
    return !session || session->held_.empty();
  });
  for (; !awaiting_storage_.empty() && ledger.is_stored(awaiting_storage_.front().first);
       awaiting_storage_.pop_front())
    awaiting_storage_.front().second();
}

void Hub::when_stored(std::function<void()> then) {
  if (in_turn_) return defer([this, then = std::move(then)] { when_stored(then); });
  awaiting_storage_.emplace_back(ledger.pending(ledger.open_batch()), std::move(then));
  ledger.flush();
  release_stored();
}

void Hub::after_a_pause(Timers::Task task) {
  auto pause = [this, task = std::move(task)](Instant now) mutable {
    slice_at(now + 1ms, std::move(task));
  };
  after_sending ? after_sending(std::move(pause)) : pause(std::max(horizon_, timers.now()));
}

void Hub::slice_at(Instant due, Timers::Task slice) {
  timers.at(due, [this, slice = std::move(slice)] {
    input_is_waiting_ ? postponed_slices_.push_back(slice) : slice();
  });
}

void Hub::advance(Instant now) {
  horizon_ = now;
  for (const Timers::Task& slice : std::exchange(postponed_slices_, {})) turn(nullptr, slice);
  run_timers(now);
}

void Hub::catch_up(Instant now) {
  input_is_waiting_ = true;
  run_timers(now);
  input_is_waiting_ = false;
}

void Hub::run_timers(Instant now) {
  horizon_ = now;
  while (const Timers::Task task = timers.take_next(now)) turn(nullptr, task);
}

void Hub::stop(std::string_view farewell) {
  stopping_ = true;
  turn(nullptr, [&] {
    sessions.each([&](Session& session) {
      if (session.is_open()) session.send_line(farewell, style::notice);
    });
    undo.stop();
    sessions.each([](Session& session) { session.close(); });
  });
}

bool Hub::has_finished() const {
  return failed_ || (stopping_ && ledger.is_idle() && sessions.size() == 0);
}

void Hub::fail(const std::string& reason) {
  log.error("cannot save, so the server is stopping: {}", reason);
  failed_ = stopping_ = true;
  sessions.each([this](Session& session) {
    Client& client = session.client();
    client.discard();
    client.write(Text().line().line(
        style::harm,
        "The server cannot save, so it is stopping. All that you were shown is safe."));
    client.release(client.mark());
    client.close();
    sessions.destroy(session);
  });
}

}  // namespace mudlark
