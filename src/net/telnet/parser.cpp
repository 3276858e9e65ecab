#include "net/telnet/parser.hpp"

#include <utility>

namespace mudlark::net::telnet {

void Parser::feed(std::string_view bytes, Listener& listener) {
  while (!bytes.empty()) {
    if (state_ == State::text && bytes[0] != iac) {
      const std::string_view text = bytes.substr(0, bytes.find(iac));
      bytes.remove_prefix(text.size());
      listener.on_text(text);
      continue;
    }
    const char next = bytes[0];
    bytes.remove_prefix(1);
    switch (state_) {
      case State::text:
        state_ = State::command;
        break;
      case State::command:
        take_command(next, listener);
        break;
      case State::option:
        option_ = static_cast<Option>(next);
        state_ = verb_ == Command::subnegotiation ? State::payload : State::text;
        if (state_ == State::text) listener.on_negotiation(verb_, option_);
        break;
      case State::payload:
        take_payload_byte(next, listener);
        break;
      case State::payload_command:
        take_payload_command(next, listener);
        break;
    }
  }
}

void Parser::take_command(char next, Listener& listener) {
  verb_ = static_cast<Command>(next);
  state_ = State::text;
  if (verb_ == Command::iac) {
    listener.on_text({&next, 1});
  } else if (verb_ >= Command::subnegotiation) {
    state_ = State::option;
  } else {
    listener.on_command(verb_);
  }
}

void Parser::take_payload_byte(char next, Listener& listener) {
  if (next == iac) {
    state_ = State::payload_command;
  } else if (option_ == Option::window_size && payload_.size() == window_size_bytes &&
             payload_.back() == iac && next == byte(Command::subnegotiation_end)) {
    // A height of 255 was not doubled, and so took the IAC that should have come before this.
    take_payload_command(next, listener);
  } else {
    keep(next);
  }
}

void Parser::take_payload_command(char next, Listener& listener) {
  // Some clients do not double a 255 in their window's size. What follows it is then no command.
  const bool is_undoubled =
      option_ == Option::window_size && static_cast<Command>(next) < Command::end_of_record;
  if (is_undoubled) keep(iac);
  if (next == iac || is_undoubled) {
    state_ = State::payload;
    return keep(next);
  }
  const std::string payload = std::exchange(payload_, {});
  const bool oversize = std::exchange(oversize_, false);
  // Any other command means that the end was lost, so what came before it cannot be trusted.
  if (next != byte(Command::subnegotiation_end)) return take_command(next, listener);
  state_ = State::text;
  if (!oversize) listener.on_subnegotiation(option_, payload);
}

void Parser::keep(char next) {
  if (payload_.size() < max_payload_bytes_) {
    payload_ += next;
  } else {
    oversize_ = true;
  }
}

}  // namespace mudlark::net::telnet
