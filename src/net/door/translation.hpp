#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "net/line_ends.hpp"

// Converts character sets and ANSI between a door and its caller's terminal. Bytes may be split
// between calls anywhere.
namespace mudlark::net::door {

enum class Encoding : std::uint8_t { cp437, utf8, ascii };
inline constexpr std::array<std::string_view, 3> encoding_names{"cp437", "utf-8", "ascii"};

struct TerminalFeatures {
  Encoding encoding = Encoding::cp437;
  bool colour = true;
  bool cursor = true;
};

/// What a door writes, made fit for the caller. A BBS terminal gets all of it. Any other gets only
/// ANSI.SYS's sequences, so that a door cannot reach its title, its clipboard or its keys.
class OutputFilter {
 public:
  OutputFilter(Encoding door, TerminalFeatures caller) : door_(door), caller_(caller) {}

  std::string feed(std::string_view bytes);

 private:
  std::string character(std::string_view bytes) const;
  std::string sequence(std::string_view bytes) const;
  bool is_whole() const;

  Encoding door_;
  TerminalFeatures caller_;
  std::string pending_;
};

/// What a caller types, as doors expect it: Enter is one CR, and either erasing key is a backspace.
class InputFilter {
 public:
  InputFilter(Encoding caller, Encoding door) : caller_(caller), door_(door) {}

  std::string feed(std::string_view bytes);

 private:
  Encoding caller_;
  Encoding door_;
  std::string pending_;
  LineEnds line_ends_;
};

}  // namespace mudlark::net::door
