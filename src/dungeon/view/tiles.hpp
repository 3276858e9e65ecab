#pragma once

#include "dungeon/state/run.hpp"
#include "session/screen.hpp"

// The glyph and colour of each thing on the map.
namespace mudlark::dungeon {

struct Tile {
  char glyph = ' ';
  Style style;
};

inline constexpr Style faint{Colour::normal, false, 0x8A8A8A};

Tile tile_of(const Monster& monster);
Tile tile_of(const Item& item);
/// A square as the hero remembers it, with nothing on it.
Tile ground_tile(const Run& run, Point at);
/// The squares of a rectangle, with all that is known to be on them. Each row ends in LF.
Text draw_map(const Run& run, Point corner, Point size);
/// The same, on a blank part of a screen that starts at `place`.
void paint_map(const Run& run, Point corner, Point size, Screen& screen, Point place);

}  // namespace mudlark::dungeon
