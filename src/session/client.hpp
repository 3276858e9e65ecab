#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "session/text.hpp"

namespace mudlark {

struct Prompt {
  Text text;
  bool secret = false;  ///< What is typed next must not be shown.
  bool spaced = false;  ///< A blank line comes between earlier output and the prompt.
};

/// How to show things. What is left unset by the player is as the client reported.
struct Display {
  std::optional<int> columns;  ///< 0 means that lines are never broken.
  std::optional<int> rows;     ///< 0 means that long text is never paged.
  std::optional<bool> colour;
  std::optional<bool> prompt_marks;
};

/// The far end of a session: a telnet connection, or a transcript. What is written is held back
/// until it is released, since it may report a change that is not stored yet.
class Client {
 public:
  using Mark = std::uint64_t;

  virtual ~Client() = default;

  virtual const std::string& address() const = 0;

  virtual void write(const Text& text) = 0;
  virtual void prompt(const Prompt& prompt) = 0;
  /// Stands for all that has been written so far.
  virtual Mark mark() const = 0;
  virtual void release(Mark mark) = 0;
  /// Forgets all that has not been released.
  virtual void discard() = 0;
  /// Ends the connection, once what was released has been sent.
  virtual void close() = 0;

  int columns() const { return chosen.columns.value_or(reported.columns.value_or(0)); }
  int rows() const { return chosen.rows.value_or(reported.rows.value_or(0)); }
  bool colour() const { return chosen.colour.value_or(reported.colour.value_or(false)); }

  Display reported;
  Display chosen;
};

}  // namespace mudlark
