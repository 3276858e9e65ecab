#pragma once

#include <utility>

// What terminals send for Enter.
namespace mudlark::net {

/// Makes one Enter of each of CR LF, LF CR, CR NUL, CR and LF, however the bytes are split.
class LineEnds {
 public:
  static constexpr bool is_enter(char byte) { return byte == '\r' || byte == '\n'; }

  /// Whether `next` is to be dropped: a NUL, or the second half of an Enter.
  bool is_dropped(char next) {
    if (next == '\0') return true;
    const char first = std::exchange(first_half_, '\0');
    if (!is_enter(next)) return false;
    if (first != '\0' && first != next) return true;
    first_half_ = next;
    return false;
  }

 private:
  char first_half_ = '\0';
};

}  // namespace mudlark::net
