#pragma once

#include "dungeon/state/level.hpp"

// The bare ground of levels.
namespace mudlark::dungeon {

enum class Layout : std::uint8_t { rooms, caves, cavern, pillars, hall };

Layout layout_at(int depth);
/// Every passable square of it can be reached from every other.
Level dig_level(Dice& dice, const Constants& constants, int depth, int power);
Level build_town(Dice dice);

// Their parts.

void dig_room(Dice& dice, Level& level, Point centre, bool lit, bool special);
void dig_corridor(Dice& dice, const Constants& constants, Level& level, Point from, Point to);

}  // namespace mudlark::dungeon
