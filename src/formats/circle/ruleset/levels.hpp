#pragma once

#include <array>
#include <string>

#include "formats/circle/constants.hpp"

// The levels of mortals, and the ranks of staff.
namespace mudlark::circle {

/// Stored by name. They rank with the roles, from builder to owner.
enum class Rank : std::uint8_t { mortal, immortal, god, greater_god, implementor };
inline constexpr Names<5> rank_names{"mortal", "immortal", "god", "greater-god", "implementor"};

constexpr int max_level = 1000;

struct Levels {
  /// The first level of each rank. That of a mortal is 0.
  std::array<int, rank_names.size()> firsts{};
  std::array<std::string, rank_names.size()> titles;

  int of(Rank rank) const { return firsts.at(ordinal(rank)); }
  int last_mortal() const { return of(Rank::immortal) - 1; }
  int top() const { return of(Rank::implementor); }
  Rank rank_at(int level) const {
    std::size_t rank = 0;
    while (rank + 1 < firsts.size() && level >= firsts.at(rank + 1)) ++rank;
    return static_cast<Rank>(rank);
  }
};

}  // namespace mudlark::circle
