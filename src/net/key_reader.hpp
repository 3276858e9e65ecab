#pragma once

#include <string>

// Turns a terminal's bytes and escape sequences into named keys.
namespace mudlark::net {

/// Makes keys, as FullScreen names them, of what a terminal sends. Other keys are passed over.
class KeyReader {
 public:
  /// The key that this byte completes, or nothing.
  std::string feed(char next);
  /// Whether the last byte was an ESC that may be a key, or only the start of one.
  bool is_unsure() const { return pending_ == "\x1b"; }
  /// Call when nothing has followed that ESC in time. Returns "escape", if one was pending.
  std::string settle();

 private:
  std::string pending_;
  bool after_return_ = false;
};

}  // namespace mudlark::net
