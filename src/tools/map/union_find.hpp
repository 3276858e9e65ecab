#pragma once

#include <numeric>
#include <utility>
#include <vector>

// Disjoint sets.
namespace mudlark::tools::map {

/// Numbers from 0, in groups that can be merged: a union-find.
class UnionFind {
 public:
  explicit UnionFind(std::size_t count) : parents_(count), sizes_(count, 1) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// The member that stands for the group.
  std::size_t root(std::size_t member) const {
    while (parents_[member] != member) member = parents_[member];
    return member;
  }

  std::size_t size_of(std::size_t member) const { return sizes_[root(member)]; }

  /// Returns the new head, and the one that is a head no longer.
  std::pair<std::size_t, std::size_t> merge(std::size_t a, std::size_t b) {
    a = root(a);
    b = root(b);
    if (sizes_[a] < sizes_[b]) std::swap(a, b);
    if (a != b) sizes_[a] += sizes_[b];
    parents_[b] = a;
    return {a, b};
  }

  /// Each member's group, numbered from 0 in order of their first members.
  std::vector<std::size_t> numbered() const {
    const std::size_t count = parents_.size();
    std::vector<std::size_t> numbers(count, count);
    for (std::size_t member = 0, next = 0; member < count; ++member) {
      std::size_t& number = numbers[root(member)];
      if (number == count) number = next++;
      numbers[member] = number;
    }
    return numbers;
  }

 private:
  std::vector<std::size_t> parents_;
  std::vector<std::size_t> sizes_;
};

}  // namespace mudlark::tools::map
