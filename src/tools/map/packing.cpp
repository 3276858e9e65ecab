#include "tools/map/packing.hpp"

#include <climits>
#include <cmath>
#include <map>

namespace mudlark::tools::map {
namespace {

/// How far down is taken, from each x until the next.
using Skyline = std::map<int, int>;

Point highest_gap(const Skyline& skyline, int needed, int width) {
  Point best{0, INT_MAX};
  for (auto start = skyline.begin(); start != skyline.end() && start->first + needed <= width;
       ++start) {
    int depth = 0;
    for (auto at = start; at != skyline.end() && at->first < start->first + needed; ++at) {
      depth = std::max(depth, at->second);
    }
    if (depth < best.y) best = {start->first, depth};
  }
  return best;
}

Packing pack_within(std::span<const Point> sizes, int width) {
  Packing packing;
  Skyline skyline{{0, 0}};
  for (const Point size : sizes) {
    const Point corner = highest_gap(skyline, size.x, width);
    const Point far = corner + size;
    const int beyond = std::prev(skyline.upper_bound(far.x))->second;
    skyline.erase(skyline.find(corner.x), skyline.lower_bound(far.x));
    skyline[corner.x] = far.y;
    skyline[far.x] = beyond;
    packing.corners.push_back(corner);
    packing.size = max(packing.size, far);
  }
  return packing;
}

}  // namespace

Packing pack(std::span<const Point> sizes, double aspect) {
  double area = 0;
  int widest = 0;
  for (const Point size : sizes) {
    area += static_cast<double>(size.x) * size.y;
    widest = std::max(widest, size.x);
  }
  const double ideal = std::max<double>(widest, std::sqrt(area * aspect));
  const auto screen_needed = [&](const Packing& one) {
    return std::max<double>(one.size.x, one.size.y * aspect);
  };
  Packing best = pack_within(sizes, widest);
  for (const double stretch : {1.0, 1.15, 1.3, 1.5, 2.0}) {
    Packing trial = pack_within(sizes, static_cast<int>(std::ceil(ideal * stretch)));
    if (screen_needed(trial) < screen_needed(best)) best = std::move(trial);
  }
  return best;
}

}  // namespace mudlark::tools::map
