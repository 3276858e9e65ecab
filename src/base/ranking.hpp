#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

// Sorts a table of high scores.
namespace mudlark {

/// Puts those of the greatest `merit` first, and keeps `max` of them. Equals stay in their order.
template <class Entry, class Merit>
void rank_by(std::vector<Entry>& entries, Merit merit, std::size_t max = SIZE_MAX) {
  std::ranges::stable_sort(entries, std::greater(), merit);
  if (entries.size() > max)
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(max), entries.end());
}

}  // namespace mudlark
