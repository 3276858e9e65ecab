#pragma once

#include "dungeon/state/run.hpp"

// What the stores hold, and what they ask for it.
namespace mudlark::dungeon {

inline constexpr std::size_t store_slots = 24;

void turn_over_stock(Run& run);
/// For a new city.
void restock(Run& run);

bool buys(Building store, const Item& item);
/// Of one, going by what the hero knows of it.
Money value_of(const Run& run, const Item& item);
// Each is for the item's unit.
Money asking_price(const Run& run, Building store, const Item& item);
Money offer_for(const Run& run, Building store, const Item& item);

}  // namespace mudlark::dungeon
