#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Compares and merges texts by their lines.
namespace mudlark {

/// Each with its end. In a text that has no LF, a CR ends a line.
std::vector<std::string_view> lines_of(std::string_view text);

/// Some lines of one text that give way to some of another. Lines count from 0.
struct Hunk {
  std::size_t from = 0;
  std::size_t removed = 0;
  std::size_t to = 0;
  std::size_t added = 0;
};

/// In order.
std::vector<Hunk> diff_lines(std::span<const std::string_view> before,
                             std::span<const std::string_view> after);

/// What is to be done if both sides add lines at one place.
enum class Additions : std::uint8_t { clash, keep_both };

/// `base`, with the changes of both sides; or nothing, if they changed the same lines.
std::optional<std::string> merge_lines(std::string_view base, std::string_view theirs,
                                       std::string_view ours, Additions additions);

}  // namespace mudlark
