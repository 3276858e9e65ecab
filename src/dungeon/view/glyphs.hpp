#pragma once

#include "dungeon/state/run.hpp"

namespace mudlark::dungeon {

struct Mote {
  char glyph = ' ';
  Style style;
};

inline constexpr Style faint{Colour::normal, false, 0x8A8A8A};

Mote mote_of(const Monster& monster);
Mote mote_of(const Item& item);
/// A square as the hero remembers it, with nothing on it.
Mote ground_mote(const Run& run, Point at);
/// The squares of a rectangle, with all that is known to be on them. Each row ends in LF.
Text draw_map(const Run& run, Point corner, Point size);

}  // namespace mudlark::dungeon
