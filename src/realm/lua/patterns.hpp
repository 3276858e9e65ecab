#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

// Lua's patterns, as its manual defines them. The library's own matcher cannot be interrupted.
namespace mudlark::realm::lua {

struct Capture {
  std::size_t start = 0;
  std::size_t end = 0;
  bool is_position = false;  ///< It was written as `()`.
  bool is_open = false;
};

struct Match {
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<Capture> captures;
};

/// The first match that starts at `from` or after, and does not end at `forbidden_end`. `on_work`
/// is called now and then, and may throw. Throws Mistake for a pattern that is malformed.
std::optional<Match> find_pattern(std::string_view text, std::string_view pattern, std::size_t from,
                                  const std::function<void()>& on_work,
                                  std::optional<std::size_t> forbidden_end = {});

/// How many bytes are tested between two calls of `on_work`.
constexpr int tests_in_a_piece_of_work = 20;

}  // namespace mudlark::realm::lua
