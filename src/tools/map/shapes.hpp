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

/// Where a way leaves its room's wall, and the step that it then takes.
struct Anchor {
  Point at;
  Point outward;
};

/// A cubic Bézier curve that leaves one port squarely and meets the other squarely.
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
