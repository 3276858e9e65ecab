#pragma once

#include <string_view>

#include "session/client.hpp"

namespace mudlark {

/// What a session is doing: logging in, playing, paging, editing. It is handed input, and never
/// waits for any.
class Mode {
 public:
  virtual ~Mode() = default;

  /// `line` is valid UTF-8 with no control characters.
  virtual void on_line(std::string_view line) = 0;
  /// The session is ending, with this mode somewhere on its stack.
  virtual void on_hang_up() {}
  virtual Prompt prompt() const = 0;
};

}  // namespace mudlark
