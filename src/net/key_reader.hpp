#pragma once

#include <string>

#include "net/line_ends.hpp"

// Turns a terminal's bytes and escape sequences into named keys.
namespace mudlark::net {

/// Makes keys, as FullScreen names them, of what a terminal sends. Any other control character
/// or escape sequence is given as its bytes.
class KeyReader {
 public:
  static bool is_unnamed(std::string_view key) {
    return !key.empty() && static_cast<unsigned char>(key[0]) < ' ';
  }

  /// The key that this byte completes, or nothing.
  std::string feed(char next);
  /// Whether the last byte was an ESC that may be a key, or only the start of one.
  bool is_unsure() const { return pending_ == "\x1b"; }
  /// Call when nothing has followed that ESC in time. Returns "escape", if one was pending.
  std::string settle();

 private:
  std::string pending_;
  LineEnds line_ends_;
};

}  // namespace mudlark::net
