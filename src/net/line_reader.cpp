#include "net/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace mudlark::net {

LineReader::Result LineReader::feed(char next) {
  if (line_ends_.is_dropped(next)) return Result::pending;
  if (LineEnds::is_enter(next)) {
    return std::exchange(skipping_, false) ? Result::pending : Result::line;
  }
  if (skipping_) return Result::pending;

  if (next == '\b' || next == '\x7f') {
    erase_character();
  } else if (line_.size() < max_bytes_) {
    line_ += next;
  } else {
    take();
    skipping_ = true;
    return Result::too_long;
  }
  return Result::pending;
}

std::string LineReader::take() { return std::exchange(line_, {}); }

void LineReader::erase_character() {
  // A byte that does not end a character of UTF-8 is a whole one, in some other encoding.
  std::size_t length = std::min<std::size_t>(line_.size(), 4);
  while (length > 1 && first_glyph(line_.substr(line_.size() - length)).bytes != length) --length;
  line_.erase(line_.size() - length);
}

}  // namespace mudlark::net
