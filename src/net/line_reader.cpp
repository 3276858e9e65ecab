#include "net/line_reader.hpp"

#include <utility>

namespace mudlark::net {

LineReader::Result LineReader::feed(char next) {
  const bool after_return = std::exchange(after_return_, next == '\r');
  if (next == '\0' || (next == '\n' && after_return)) return Result::pending;
  if (next == '\r' || next == '\n') {
    return std::exchange(skipping_, false) ? Result::pending : Result::line;
  }
  if (skipping_) return Result::pending;

  if (next == '\b' || next == '\x7f') {
    erase_character();
  } else if (line_.size() < most_bytes_) {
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
  const auto continues_a_character = [](char c) { return (c & 0xC0) == 0x80; };
  while (!line_.empty() && continues_a_character(line_.back())) line_.pop_back();
  if (!line_.empty()) line_.pop_back();
}

}  // namespace mudlark::net
