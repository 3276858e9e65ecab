#pragma once

#include "net/console.hpp"
#include "net/line_editor.hpp"
#include "net/line_reader.hpp"
#include "session/sign_in.hpp"

// The server's side of one SSH client, above the protocol.
namespace mudlark::net::ssh {

/// A console for a terminal that sends each key and echoes nothing, so the server edits its lines.
/// A client that asks for no terminal sends whole lines instead.
class Shell : public Console {
 public:
  Shell(Transport& transport, const ConnectionContext& context);

  // In the order in which a client comes to them. Nothing is shown before `open`.
  void start() { connect(context().greet_ssh); }
  void attempt(const SignIn::Attempt& attempt, const SignIn::Answer& answer);
  void use_terminal(std::string_view name);
  using Console::set_window;
  void open();
  void receive(std::string_view bytes);

  bool is_open() const { return is_open_; }

 private:
  void hold_text(std::string_view ansi) override { hold(encoded(ansi)); }
  void hold_prompt(std::string_view ansi, bool secret) override;
  void hold_key_mode(bool) override {}
  void transmit(std::string_view bytes) override;
  void on_close() override {}

  void as_turn(const std::function<void(SignIn&)>& work);
  void read_unseen(char next);
  void edit(const std::string& key);
  void finish_line();
  void show_line();
  /// It reveals nothing of the game, so it is not held.
  void echo(std::string_view text) { transport().send(encoded(text)); }

  LineEnds line_ends_;
  LineReader unseen_;  ///< For passwords, and for a client with no terminal.
  KeyReader editing_keys_;
  LineEditor editor_;
  int column_ = 0;  ///< Where the output has left the cursor, and so where the line is drawn.
  bool has_terminal_ = false;
  bool is_secret_ = false;
  bool is_open_ = false;
};

}  // namespace mudlark::net::ssh
