#pragma once

#include <functional>
#include <string>

#include "net/line_reader.hpp"
#include "net/telnet/options.hpp"
#include "net/telnet/parser.hpp"
#include "net/wire.hpp"
#include "session/hub.hpp"

namespace mudlark::net::telnet {

/// A session's client, at the far end of a telnet stream.
class Terminal : public Client, private Parser::Listener {
 public:
  Terminal(Wire& wire, Hub& hub);

  /// Makes our offers and greets at once: the answers are used whenever they come.
  void start(const std::function<void(Session&)>& greet);
  void receive(std::string_view bytes) { parser_.feed(bytes, *this); }
  /// The stream has ended.
  void hang_up();

  const std::string& address() const override { return wire_.address(); }
  void write(const Text& text) override;
  void prompt(const Prompt& prompt) override;
  Mark mark() const override { return released_ + held_.size(); }
  void release(Mark mark) override;
  void discard() override;
  void close() override { wire_.close(); }

 private:
  void on_text(std::string_view bytes) override;
  void on_command(Command command) override;
  void on_negotiation(Command verb, Option option) override;
  void on_subnegotiation(Option option, std::string_view payload) override;

  void ask_terminal_type();
  void learn_terminal_type(std::string_view name);
  void send(std::string_view bytes);
  void enforce_backlog();

  Wire& wire_;
  Hub& hub_;
  Id<Session> session_;
  Parser parser_;
  Options options_;
  LineReader lines_;
  std::string held_;
  Mark released_ = 0;
  std::string last_terminal_type_;
  int terminal_types_asked_ = 0;
};

}  // namespace mudlark::net::telnet
