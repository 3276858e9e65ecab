#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/fingerprint.hpp"
#include "session/text.hpp"

// The interface through which a session shows things to its player.

namespace boost::json {
class value;
}

namespace mudlark {

class Charset;
class Screen;

struct Prompt {
  Text text;
  bool secret = false;  ///< What is typed next must not be shown.
  bool spaced = false;  ///< A blank line comes between earlier output and the prompt.
};

/// How to show things. What is left unset by the player is as the client reported.
struct Display {
  std::optional<int> columns;  ///< 0 means that lines are never broken.
  std::optional<int> rows;     ///< 0 means that long text is never paged.
  std::optional<bool> colour;
  std::optional<bool> prompt_marks;
  std::optional<bool> screen_reader;

  bool operator==(const Display&) const = default;
};

/// The far end of a session: telnet, a browser or a transcript. What is written is held back
/// until it is released, since it may report a change that is not stored yet.
class Client {
 public:
  using Mark = std::uint64_t;

  virtual ~Client() = default;

  virtual const std::string& address() const = 0;

  virtual void write(const Text& text) = 0;
  virtual void prompt(const Prompt& prompt) = 0;
  /// Only if `has_cursor`. The client takes keys from now until the next text or prompt.
  virtual void show(const Screen&) {}

  // Only if `takes_data`. Names and values are GMCP's.

  /// Sends a message about something that has happened.
  virtual void event(std::string_view /*name*/, const boost::json::value&) {}
  /// Sends a message about the current state, unless it is the same as the last of that name.
  void state(std::string_view name, const boost::json::value& value);
  /// Whether these differ from the last facts of that name, which they replace. State is reported
  /// at every prompt, and this spares building a message that would not be sent.
  bool is_news(std::string_view name, Fingerprint facts);
  /// Makes all state news again.
  void forget_state() { reported_states_.clear(); }

  /// The position of the end of the output so far.
  virtual Mark mark() const = 0;
  virtual void release(Mark mark) = 0;
  /// Takes back what has been written since `mark`.
  virtual void retract(Mark mark) = 0;
  /// Forgets all that has not been released.
  virtual void discard() = 0;
  /// Ends the connection, once what was released has been sent.
  virtual void close() = 0;

  int columns() const { return chosen.columns.value_or(reported.columns.value_or(0)); }
  int rows() const { return chosen.rows.value_or(scrolls ? 0 : reported.rows.value_or(0)); }
  /// A screen reader would pause at each break, in the middle of a sentence.
  int wrap_at() const { return screen_reader() ? chosen.columns.value_or(0) : columns(); }
  bool screen_reader() const {
    return chosen.screen_reader.value_or(reported.screen_reader.value_or(false));
  }
  bool can_show_screens() const { return has_cursor && !screen_reader(); }
  bool colour() const { return chosen.colour.value_or(reported.colour.value_or(false)); }
  /// Null means UTF-8.
  const Charset* charset() const { return chosen_charset ? chosen_charset : reported_charset; }

  Display reported;
  Display chosen;
  const Charset* reported_charset = nullptr;
  const Charset* chosen_charset = nullptr;
  bool has_cursor = false;  ///< It can move the cursor, and has agreed to send single keys.
  bool scrolls = false;     ///< It has scrollback, so text is not paged.
  bool takes_data = false;
  bool takes_links = false;  ///< Otherwise, links need not be made.

  bool is_ssh = false;
  bool sends_files = false;  ///< Its messages may be as long as `Limits::studio_bytes`.
  /// Set, though perhaps empty, if the client comes back by itself after a dropped link.
  std::optional<std::string> token;

 private:
  std::vector<std::pair<Fingerprint, Fingerprint>> reported_states_;  ///< Names, and their facts.
};

}  // namespace mudlark
