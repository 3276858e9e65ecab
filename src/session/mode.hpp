#pragma once

#include <string>
#include <string_view>

#include "session/client.hpp"

// The interface for handling a session's input: CircleMUD's connection states, as objects.
namespace mudlark {

class FullScreen;

/// What a client sends in place of typing a name and a password.
struct Credentials {
  std::string account;
  std::string password;  ///< The bytes that were sent, which need not be text.
};

/// What a session is doing: logging in, playing, paging, editing. It is handed input, and never
/// waits for any.
class Mode {
 public:
  virtual ~Mode() = default;

  /// `line` is valid UTF-8 with no control characters. But the answer to a secret prompt is the
  /// bytes that were typed, and must not be shown or stored.
  virtual void on_line(std::string_view line) = 0;
  /// Whether a line is now a command, and not an answer or part of a text. Only such a mode is
  /// handed what a client's buttons send. Its prompt is never secret.
  virtual bool takes_commands() const { return false; }
  virtual void on_credentials(const Credentials&) {}
  /// A message of JSON from the studio's page.
  virtual void on_request(std::string_view /*message*/) {}
  /// A line from a client's chat window. It goes to the mode at the bottom of the stack.
  virtual void on_talk(std::string_view /*line*/) {}
  /// The session is ending, with this mode somewhere on its stack.
  virtual void on_hang_up() {}
  virtual Prompt prompt() const = 0;
  /// Gives a client that takes data the present state of things, wherever on the stack this is.
  virtual void report(Client&) const {}
  virtual FullScreen* full_screen() { return nullptr; }
};

/// A mode that takes a key at a time and draws the whole window, again after each turn and resize.
class FullScreen : public Mode {
 public:
  /// A character, or one of "up", "down", "left", "right", "home", "end", "page up", "page down",
  /// "enter", "escape", "tab" and "backspace".
  virtual void on_key(std::string_view key) = 0;
  /// What is sent to the session meanwhile, for the mode to show as it sees fit.
  virtual void on_text(const Text& text) = 0;
  virtual void draw(Screen& screen) const = 0;

  Prompt prompt() const final { return {}; }
  FullScreen* full_screen() final { return this; }
};

}  // namespace mudlark
