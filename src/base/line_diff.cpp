#include "base/line_diff.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

namespace mudlark {
namespace {

using LineSpan = std::span<const std::string_view>;

/// Past this, all that lies between the first difference and the last is one hunk.
constexpr std::size_t max_line_pairs = 4'000'000;

/// By the longest common subsequence.
std::vector<Hunk> diff_middle(LineSpan before, LineSpan after) {
  const std::size_t width = after.size() + 1;
  std::vector<std::uint16_t> common((before.size() + 1) * width);
  const auto at = [&](std::size_t i, std::size_t j) -> std::uint16_t& {
    return common[i * width + j];
  };
  for (std::size_t i = before.size(); i-- > 0;) {
    for (std::size_t j = after.size(); j-- > 0;) {
      at(i, j) = before[i] == after[j] ? static_cast<std::uint16_t>(at(i + 1, j + 1) + 1)
                                       : std::max(at(i + 1, j), at(i, j + 1));
    }
  }
  std::vector<Hunk> hunks;
  bool is_in_hunk = false;
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    if (i < before.size() && j < after.size() && before[i] == after[j]) {
      ++i, ++j;
      is_in_hunk = false;
      continue;
    }
    if (!std::exchange(is_in_hunk, true)) hunks.push_back({.from = i, .to = j});
    if (j == after.size() || (i < before.size() && at(i + 1, j) >= at(i, j + 1))) {
      ++i, ++hunks.back().removed;
    } else {
      ++j, ++hunks.back().added;
    }
  }
  return hunks;
}

struct Replacement {
  std::size_t from;
  std::size_t end;
  std::string text;

  bool operator==(const Replacement&) const = default;
};

void add_replacements(LineSpan base, std::string_view side, std::vector<Replacement>& all) {
  const std::vector<std::string_view> lines = lines_of(side);
  for (const Hunk& hunk : diff_lines(base, lines)) {
    Replacement& one = all.emplace_back(hunk.from, hunk.from + hunk.removed);
    for (const std::string_view line : std::span(lines).subspan(hunk.to, hunk.added))
      one.text += line;
  }
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  const char end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find(end), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<Hunk> diff_lines(LineSpan before, LineSpan after) {
  const auto start =
      static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before = before.subspan(start);
  after = after.subspan(start);
  while (!before.empty() && !after.empty() && before.back() == after.back()) {
    before = before.first(before.size() - 1);
    after = after.first(after.size() - 1);
  }
  if (before.size() * after.size() > max_line_pairs)
    return {{start, before.size(), start, after.size()}};
  std::vector<Hunk> hunks = diff_middle(before, after);
  for (Hunk& hunk : hunks) {
    hunk.from += start;
    hunk.to += start;
  }
  return hunks;
}

std::optional<std::string> merge_lines(std::string_view base, std::string_view theirs,
                                       std::string_view ours, Additions additions) {
  const std::vector<std::string_view> lines = lines_of(base);
  std::vector<Replacement> all;
  add_replacements(lines, theirs, all);
  add_replacements(lines, ours, all);
  std::ranges::stable_sort(all, {},
                           [](const Replacement& one) { return std::pair(one.from, one.end); });

  std::string merged;
  std::size_t next = 0;
  for (const Replacement* last = nullptr; const Replacement& one : all) {
    if (last && *last == one) continue;
    const bool both_add = last && last->from == one.end;
    if (one.from < next || (both_add && additions == Additions::clash)) return std::nullopt;
    for (; next < one.from; ++next) merged += lines[next];
    merged += one.text;
    next = one.end;
    last = &one;
  }
  for (; next < lines.size(); ++next) merged += lines[next];
  return merged;
}

}  // namespace mudlark
