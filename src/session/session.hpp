#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/pool.hpp"
#include "base/timers.hpp"
#include "session/client.hpp"
#include "session/ledger.hpp"
#include "session/mode.hpp"
#include "session/standing.hpp"
#include "session/table.hpp"
#include "session/talk_history.hpp"

// One player's connection to the games: what CircleMUD calls a descriptor.
namespace mudlark {

class Hub;

/// What a client may say of a line that it sends.
struct LineOptions {
  /// It came from a button, so it is a command or nothing: never an answer, or part of a letter.
  bool only_as_command = false;
  /// It came from a chat window, so it is talk whatever the player is doing.
  bool as_talk = false;
  /// It was pasted along with the line before, so it is thrown away if that one's followers were.
  bool follows = false;
  /// Sent back when the line is taken, with whether it was a secret. Until then nobody can know.
  std::optional<std::int64_t> receipt;
};

/// One person at the server: a stack of modes, the lines they have typed ahead, and the output
/// that they may not be shown yet.
class Session {
 public:
  Session(Hub& hub, Client& client);

  // For the client.

  void receive(std::string_view line, const LineOptions& options = {});
  void receive_key(std::string_view key);
  void receive(const Credentials& credentials);
  void receive_request(std::string_view message);
  void refuse_long_line();
  /// The client's window, or what it wants to be told, has changed. Modes may say so too.
  void refresh();
  /// The client has gone, and must not be used again.
  void hang_up();

  // For modes.

  void send(const Text& text);
  void send_line(std::string_view line, Style style = style::plain);
  /// Sends data that the player may save, so its lines are not broken to fit the window.
  void send_unwrapped(std::string_view line);
  /// Sends text that may be long, a screenful at a time.
  void page(const Text& text);
  void page(const Table& table) { page(lay_out(table)); }
  void send_event(std::string_view name, const boost::json::value& value);
  /// Holds this session's output until an earlier change that it reveals is stored.
  void await(Ledger::Batch batch);

  template <class M, class... Args>
  void push(Args&&... args) {
    push(std::make_unique<M>(std::forward<Args>(args)...));
  }
  void push(std::unique_ptr<Mode> mode);
  /// The top mode lives until the turn ends, so it may pop itself.
  void pop();
  /// Hangs up on every mode but the first. What the turn has done so far cannot then be undone.
  void unwind() { drop_modes(1); }
  /// Gives the line being handled to the mode that is now on top.
  void hand_back(std::string_view line) { modes_.back()->on_line(line); }
  /// Hangs up on every mode now, and on the client once it has been shown everything.
  void close();

  /// Holds typed lines back until then: the game's lag.
  void lag_until(Instant until);
  /// Holds typed lines and the prompt back, while a worker does something for this session.
  void set_busy(bool busy);
  /// The same, until what it returns is called, outside any turn, with the rest of the work. That
  /// runs as a turn of this session, unless the session has closed.
  using Resume = std::function<void(const std::function<void()>& rest)>;
  Resume suspend();
  /// Puts lines ahead of those that are waiting, if there is room for them.
  bool insert(const std::vector<std::string>& lines);
  /// Whether the line being handled came from `insert`.
  bool line_was_inserted() const { return line_was_inserted_; }
  void forget_inserted();
  /// Throws away all that was typed ahead, and returns whether there was any.
  bool forget_waiting();

  /// Keeps a line of talk that was shown, in case the player complains of it.
  void note_heard(std::string_view line);
  /// The latest of those, oldest first.
  std::vector<std::string> heard_lately() const;

  Mode& top() const { return *modes_.back(); }
  bool is_open() const { return !modes_.empty(); }
  Hub& hub() { return hub_; }
  Client& client() { return client_; }

  Id<Session> id;
  TalkHistory talk_history;
  std::string account;  ///< Empty until login.
  SharedStanding standing = Standing::nobodys();
  std::string last_teller;  ///< Whom `reply` answers.

 private:
  friend class Hub;

  struct Input {
    enum class Kind : std::uint8_t { line, inserted_line, key, credentials, request };
    Kind kind;
    std::string text;  ///< A line is as it was typed, since it may turn out to be a password.
    std::string password;
    LineOptions options;
  };
  struct Held {
    Ledger::Batch batch;
    Client::Mark mark;
  };

  void enqueue(Input input);
  void handle(const Input& input);
  void deliver(const Input& input);
  void deliver_line(const Input& input);
  /// Before each change to what the session is to be shown, or to when it takes its next line.
  void prepare_undo();
  void write(const Text& text);
  void write_prompt();
  /// Lists the session to be sealed: with a fresh prompt, or without.
  void touch();
  void touch_quietly();
  void drop_modes(std::size_t kept = 0);
  void handle_waiting();
  void handle_waiting_later();
  Instant next_line_allowed() const;
  /// Adds the prompt to what has been written, and lets that go when its batch is stored.
  void seal();
  void release_stored();

  Hub& hub_;
  Client& client_;
  std::vector<std::unique_ptr<Mode>> modes_;

  FullScreen* full_screen_ = nullptr;  ///< The top mode, if it is one.
  std::list<Input> waiting_;
  Alarm wake_;
  Instant lagged_until_;
  std::chrono::microseconds rate_debt_paid_{};  ///< When the burst allowance is whole again.
  bool busy_ = false;
  bool line_was_inserted_ = false;
  bool warned_of_flood_ = false;
  bool drops_followers_ = false;

  std::string heard_;

  std::uint64_t undo_stamp_ = 0;
  Ledger::Batch awaited_ = 0;
  std::vector<Held> held_;
  std::optional<Instant> gathered_until_;  ///< When it is to be sealed, if nothing does so sooner.
  bool touched_ = false;                   ///< Written to in this turn.
  bool unsealed_ = false;
  bool prompt_due_ = false;
  bool written_ = false;    ///< Since the last prompt.
  bool at_prompt_ = false;  ///< The cursor stands after a prompt.
  bool secret_ = false;
};

}  // namespace mudlark
