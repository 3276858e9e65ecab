#pragma once

#include <memory>

#include "net/console.hpp"
#include "net/line_reader.hpp"
#include "net/telnet/compressor.hpp"
#include "net/telnet/gmcp.hpp"
#include "net/telnet/msdp.hpp"
#include "net/telnet/options.hpp"
#include "net/telnet/parser.hpp"

// The server's side of one telnet client.
namespace mudlark::net::telnet {

/// A console that speaks telnet.
class Terminal : public Console, private Parser::Listener {
 public:
  Terminal(Transport& transport, const ConnectionContext& context);

  /// Makes our offers and greets at once: the answers are used whenever they come.
  void start();
  /// Once it has been closed for a restart: all that `resume` needs. `unread` came since.
  document::object pack(std::string_view unread);
  /// In place of `start`, in the next process.
  void resume(const document::object& packed, const std::string& account);
  void receive(std::string_view bytes) { parser_.feed(bytes, *this); }

  void event(std::string_view name, const boost::json::value& value) override;

 private:
  void hold_text(std::string_view ansi) override;
  void hold_rendered(const Text& text) override;
  void hold_prompt(std::string_view ansi, bool secret) override;
  void hold_key_mode(bool on) override;
  void transmit(std::string_view bytes) override;
  void on_close() override { stop_compressing(); }

  void on_text(std::string_view bytes) override;
  void on_command(Command command) override;
  void on_negotiation(Command verb, Option option) override;
  void on_subnegotiation(Option option, std::string_view payload) override;

  bool is_enabled(Option option) const { return options_.is_agreed(Options::Side::ours, option); }
  bool needs_encoding(std::string_view text) const;
  void note_agreements();
  void on_agreement(Option option, bool on);
  void ask_terminal_type();
  void learn_terminal_type(std::string_view name);
  void ask_about_keys();
  void note_key_answer(Command verb);
  void guess_charset(std::string_view name);
  void negotiate_charset(std::string_view payload);
  void handle(const Gmcp::Request& request);
  void send_mssp();
  void start_compressing();
  void stop_compressing();

  Parser parser_;
  Options options_;
  LineReader lines_;
  LineEnds line_ends_;
  Gmcp gmcp_;
  Msdp msdp_;
  std::unique_ptr<Compressor> compressor_;
  std::string last_terminal_type_;
  int terminal_types_asked_ = 0;
  bool claims_cursor_ = false;      ///< By its name, or by MTTS.
  std::optional<bool> sends_keys_;  ///< What it has said to SGA.
  bool is_asking_about_keys_ = false;
  bool charset_is_settled_ = false;  ///< By CHARSET, which outweighs any guess.
  bool ends_records_ = false;        ///< Whether the client has agreed to that option.
  bool asked_secret_ = false;        ///< At the last prompt.
};

}  // namespace mudlark::net::telnet
