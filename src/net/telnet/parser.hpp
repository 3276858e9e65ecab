#pragma once

#include <string>
#include <string_view>

#include "net/telnet/protocol.hpp"

// Parses the telnet byte stream.
namespace mudlark::net::telnet {

/// Separates text from commands, however the bytes are split between reads.
class Parser {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void on_text(std::string_view bytes) = 0;
    virtual void on_command(Command command) = 0;
    virtual void on_negotiation(Command verb, Option option) = 0;
    virtual void on_subnegotiation(Option option, std::string_view payload) = 0;
  };

  /// A longer subnegotiation is skipped, to its end.
  explicit Parser(std::size_t max_payload_bytes) : max_payload_bytes_(max_payload_bytes) {}

  void feed(std::string_view bytes, Listener& listener);

 private:
  enum class State : std::uint8_t { text, command, option, payload, payload_command };

  void take_command(char next, Listener& listener);
  void take_payload_byte(char next, Listener& listener);
  void take_payload_command(char next, Listener& listener);
  void keep(char next);

  std::size_t max_payload_bytes_;
  State state_ = State::text;
  Command verb_ = Command::will;
  Option option_ = Option::echo;
  bool oversize_ = false;
  std::string payload_;
};

}  // namespace mudlark::net::telnet
