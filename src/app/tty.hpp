#pragma once

#include <termios.h>

#include "net/console.hpp"
#include "net/line_reader.hpp"

// Lets a game be played in the terminal that started the program.
namespace mudlark::app {

/// Standard output, as a transport.
class Stdout : public net::Transport {
 public:
  const std::string& address() const override { return address_; }
  void send(std::string_view bytes) override;
  std::size_t unsent() const override { return 0; }
  void close() override {}
  void abort() override {}

 private:
  std::string address_ = "this terminal";
};

/// The terminal that the program was started in, as a session's client. With a pipe in its place,
/// it deals only in lines.
class Tty : public net::Console {
 public:
  Tty(net::Transport& out, const net::ConnectionContext& context);
  Tty(const Tty&) = delete;
  Tty& operator=(const Tty&) = delete;
  ~Tty() override;

  /// Until the session ends, the input does, or a signal says to stop.
  void run(const std::function<Instant()>& now, const std::function<void()>& store);

 private:
  void hold_text(std::string_view ansi) override { hold(ansi); }
  void hold_prompt(std::string_view ansi, bool) override { hold(ansi); }
  void hold_key_mode(bool on) override;
  void on_close() override {}

  void measure();
  void receive(std::string_view bytes);

  std::optional<termios> usual_;
  net::LineReader lines_;
};

}  // namespace mudlark::app
