#pragma once

#include "dungeon/state/run.hpp"

// Choosing a target on the whole screen.
namespace mudlark::dungeon {

/// It goes from one of a question's targets to the next, or is set free to go to any square.
class AimCursor {
 public:
  /// Deals with a key that only moves the cursor. Else returns what to `press`.
  std::optional<std::string> interpret(const Run& run, const Dialogue& question,
                                       std::string_view key);
  /// Where it points, if anywhere.
  std::optional<Point> at(const Dialogue& question) const;
  /// What it points at, in words.
  std::string caption(const Run& run, const Dialogue& question) const;
  /// Two spaces part one hint from the next.
  std::string_view hints(const Dialogue& question) const;

 private:
  std::size_t chosen_ = 0;
  std::optional<Point> free_;
};

}  // namespace mudlark::dungeon
