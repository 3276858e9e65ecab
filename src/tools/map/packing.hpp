#pragma once

#include <span>
#include <vector>

#include "tools/map/point.hpp"

// Packs rectangles onto a page.
namespace mudlark::tools::map {

struct Packing {
  std::vector<Point> corners;
  Point size;
};

/// Sets boxes in order, each as high as it will go and then as far left, with no overlap. Of a few
/// widths, it takes the one that best suits a screen `aspect` times as wide as it is tall.
Packing pack(std::span<const Point> sizes, double aspect);

}  // namespace mudlark::tools::map
