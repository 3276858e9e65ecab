#pragma once

#include <string>

#include "tools/map/layout.hpp"

// Draws a zone's layout as SVG.
namespace mudlark::tools::map {

/// SVG elements, which content/atlas/map.css styles, and the size that they fill.
struct Drawing {
  std::string elements;
  Point size;
};

/// A panel for each floor. Whatever leads to a room has its vnum as `data-room`.
Drawing draw_zone(const MapData& data, std::size_t zone, const ZoneLayout& layout);

/// The main floor, as dots and lines.
Drawing sketch_zone(const ZoneLayout& layout);

}  // namespace mudlark::tools::map
