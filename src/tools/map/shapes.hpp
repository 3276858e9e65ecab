#pragma once

#include <string>
#include <string_view>

#include "tools/map/point.hpp"

// The SVG elements that maps are made of. Sizes are in pixels.
namespace mudlark::tools::map {

/// A point as a path spells it.
std::string xy(Point at);

std::string box(Point centre, Point half, int rounding, std::string_view classes = {});
std::string words(Point at, std::string_view text, std::string_view classes = {});
std::string arrowhead(Point tip, Point heading, int length);

/// Where an exit's line leaves its room's box, and in which direction.
struct Anchor {
  Point at;
  Point outward;
};

/// A cubic Bézier curve that leaves one anchor, and meets the other, in that anchor's direction.
class Curve {
 public:
  Curve(Anchor from, Anchor to);

  /// `share` runs from 0 to 1.
  Point at(double share) const;
  std::string path() const;

 private:
  std::array<Point, 4> points_;
};

}  // namespace mudlark::tools::map
