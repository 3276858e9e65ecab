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

}  // namespace mudlark::dungeon
