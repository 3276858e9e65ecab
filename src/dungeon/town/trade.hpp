#pragma once

#include "dungeon/state/run.hpp"

// Buying, selling, and taking either back.
namespace mudlark::dungeon {

/// So many of the entry at a position, on a store's shelves or in the pack.
struct Deal {
  Building store;
  std::size_t position;
  int number;
  std::optional<std::size_t> coupon = {};  ///< Its position in the pack.
};

/// So many trades can be taken back singly. Any before those are taken back together.
inline constexpr std::size_t max_single_trades = 50;

Money price_of(const Run& run, const Deal& purchase);
Money proceeds_of(const Run& run, const Deal& sale);

// Each is given the letters that are to hold after it, if it goes through.
void buy(Run& run, const Deal& deal, Lettering letters);
void sell(Run& run, const Deal& deal, Lettering letters);
/// The last trade that still stands.
void take_back(Run& run, Building store);

/// Makes the trades final. Only now is what was sold identified, or that would be free.
void settle_trades(Run& run);

}  // namespace mudlark::dungeon
