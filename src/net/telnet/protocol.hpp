#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Telnet's command and option numbers: RFC 854, and the options that we speak.
namespace mudlark::net::telnet {

enum class Command : std::uint8_t {
  end_of_record = 239,
  subnegotiation_end = 240,
  are_you_there = 246,
  erase_character = 247,
  erase_line = 248,
  go_ahead = 249,
  subnegotiation = 250,
  will = 251,
  wont = 252,
  do_ = 253,
  dont = 254,
  iac = 255,
};

/// Any byte is an option, named here or not.
enum class Option : std::uint8_t {
  echo = 1,
  suppress_go_ahead = 3,
  terminal_type = 24,
  end_of_record = 25,
  window_size = 31,
  charset = 42,
  msdp = 69,
  mssp = 70,
  compression = 86,  ///< MCCP2.
  gmcp = 201,
};

template <class Code>
constexpr char byte(Code code) {
  return static_cast<char>(code);
}

constexpr char iac = byte(Command::iac);
constexpr std::size_t window_size_bytes = 4;

/// `payload` must not hold byte 255, which no UTF-8 does.
inline std::string subnegotiation(Option option, std::string_view payload) {
  return std::string{iac, byte(Command::subnegotiation), byte(option)}.append(payload).append(
      {iac, byte(Command::subnegotiation_end)});
}

}  // namespace mudlark::net::telnet
