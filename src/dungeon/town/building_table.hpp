#pragma once

#include "dungeon/state/run.hpp"

// Each building's glyph and name.
namespace mudlark::dungeon {

struct BuildingInfo {
  char glyph;
  std::string_view name;
};

inline constexpr EnumArray<Building, BuildingInfo, 12> building_table{{{
    {.glyph = 'K', .name = "general store"},
    {.glyph = 'L', .name = "armour store"},
    {.glyph = 'W', .name = "weapon store"},
    {.glyph = 'T', .name = "temple"},
    {.glyph = '+', .name = "bar and grill"},
    {.glyph = 'A', .name = "alien artifacts"},
    {.glyph = 'B', .name = "black market"},
    {.glyph = 'G', .name = "gun store"},
    {.glyph = 'P', .name = "sports store"},
    {.glyph = 'C', .name = "computer store"},
    {.glyph = '#', .name = "thieves' guild"},
    {.glyph = '<', .name = "offices"},
}}};

}  // namespace mudlark::dungeon
