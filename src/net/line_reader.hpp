#pragma once

#include <cstdint>
#include <string>

#include "net/line_ends.hpp"

// Turns typed bytes into lines.
namespace mudlark::net {

/// Makes lines of typed bytes. A line may come a key at a time, with backspaces.
class LineReader {
 public:
  enum class Result : std::uint8_t {
    pending,
    line,      ///< `take` has it.
    too_long,  ///< Reported once, at once; the rest of the line is skipped.
  };

  explicit LineReader(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  Result feed(char next);
  std::string take();
  void erase_character();

 private:
  std::size_t max_bytes_;
  std::string line_;
  LineEnds line_ends_;
  bool skipping_ = false;
};

}  // namespace mudlark::net
