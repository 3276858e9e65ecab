#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/log.hpp"
#include "base/pool.hpp"
#include "base/timers.hpp"
#include "base/undo_log.hpp"
#include "session/ledger.hpp"
#include "session/limits.hpp"
#include "session/session.hpp"

// Runs turns, and holds each turn's output until its changes are stored.
namespace mudlark {

/// Runs everything that happens as a series of turns: one typed line, one timer, one hang-up.
///
/// A turn is the unit of "told means stored". When it ends, the games write what changed to the
/// ledger, and all that it showed to anyone is held until those changes have been committed.
///
/// A turn is whole or absent. If it throws, all that it recorded in `undo` is taken back, with what
/// it put in the ledger and what it wrote to any session.
class Hub {
 public:
  Hub(Instant start, const Limits& chosen_limits, Storage& storage, Worker& worker,
      const Log& operators_log);

  /// `greet` gives the session its first mode.
  Id<Session> connect(Client& client, const std::function<void(Session&)>& greet);

  /// `actor` is answered at once; what others are shown may be gathered for a moment.
  void turn(Session* actor, const std::function<void()>& work);
  /// Runs `work` once the current turn is over.
  void defer(std::function<void()> work) { deferred_.push_back(std::move(work)); }
  /// For answering someone who has no session: calls `then`, outside any turn, once all that has
  /// been changed so far is stored.
  void when_stored(std::function<void()> then);
  /// Runs every timer that is due by `now`, each as a turn.
  void advance(Instant now);
  /// The same, before input is handled. Slices of long jobs are left for the next `advance`.
  void catch_up(Instant now);

  /// Runs `task` as a turn soon, but lets waiting input go first. Long jobs go on in such slices.
  void after_a_pause(Timers::Task task);
  /// Makes `finish` the last part of every turn: it may change the game, and is undone with the
  /// rest.
  void as_part_of_each_turn(std::function<void()> finish) {
    finishers_.push_back(std::move(finish));
  }
  /// Runs `settle` once each turn is over, to write what changed to the ledger.
  void at_end_of_turn(std::function<void()> settle) { settlers_.push_back(std::move(settle)); }

  /// Says goodbye to everyone, and closes their sessions.
  void stop(std::string_view farewell);
  bool is_stopping() const { return stopping_; }
  /// Stopped, with everything stored and shown; or unable to store anything.
  bool has_finished() const;
  bool has_failed() const { return failed_; }

  /// If set, it calls its argument with the time, once the output that has been released has left.
  /// A pause starts only then, so that a slow machine sends less to bystanders, and still answers.
  std::function<void(std::function<void(Instant)>)> after_sending;

  /// The last line of talk that anyone was shown, for the next listener to share.
  std::shared_ptr<const HeardLine> last_heard;

  const Limits limits;
  const Log& log;
  Timers timers;
  UndoLog undo;
  Ledger ledger;

 private:
  friend class Session;

  struct Gathering {
    Instant due;
    Id<Session> session;
  };

  /// What a turn wrote to a mode that draws its own screen. It is handed over when the turn is
  /// safe.
  struct ScreenText {
    FullScreen* mode;
    Text text;
  };

  void run_timers(Instant now);
  void slice_at(Instant due, Timers::Task slice);
  void attempt(Session* actor, const std::function<void()>& work);
  void end_turn(Session* actor);
  void gather(Session& session);
  void hurry_storage();
  void seal_gathered();
  void release_stored();
  void fail(const std::string& reason);

  std::vector<std::function<void()>> finishers_;
  std::vector<std::function<void()>> settlers_;
  std::vector<std::function<void()>> deferred_;
  std::vector<Timers::Task> postponed_slices_;
  std::vector<std::unique_ptr<Mode>> retired_;
  std::vector<ScreenText> screen_texts_;
  std::vector<Id<Session>> touched_;
  std::deque<Gathering> gathering_;  ///< In order. A timer is set while it has any.
  std::vector<Id<Session>> holding_;
  std::deque<std::pair<Ledger::Batch, std::function<void()>>> awaiting_storage_;
  const Session* actor_ = nullptr;  ///< Whose turn it is, unless it is the clock's.
  Instant horizon_;                 ///< The real time, which the timers may be behind.
  bool flush_is_due_ = false;
  bool input_is_waiting_ = false;
  bool in_turn_ = false;
  bool stopping_ = false;
  bool failed_ = false;

 public:
  Pool<Session> sessions;  // Last, so that sessions go before what they use.
};

}  // namespace mudlark
