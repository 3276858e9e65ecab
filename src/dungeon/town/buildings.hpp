#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

struct Shopfront {
  char glyph;
  std::string_view name;
};

inline constexpr Per<Building, Shopfront, 12> shopfronts{{{
    {'K', "general store"},
    {'L', "armour store"},
    {'W', "weapon store"},
    {'T', "temple"},
    {'+', "bar and grill"},
    {'A', "alien artifacts"},
    {'B', "black market"},
    {'G', "gun store"},
    {'P', "sports store"},
    {'C', "computer store"},
    {'#', "thieves' guild"},
    {'<', "offices"},
}}};

/// Opens its dialogue, or says why it is shut.
void enter(Run& run, Building building);

// For the counters within.

/// Takes the money, or says that there is not enough.
bool pay(Run& run, Money price);
/// A menu that stays open, headed by the hero's cash.
Dialogue counter(const Run& run, std::string_view title);
/// Asks for a sum, which may be given as "all".
void ask_for_sum(Run& run, std::string_view question, Money most,
                 std::function<void(Run&, Money)> then);

}  // namespace mudlark::dungeon
