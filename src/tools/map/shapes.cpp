#include "tools/map/shapes.hpp"

#include <cmath>

#include <fmt/core.h>

#include "tools/map/labels.hpp"

namespace mudlark::tools::map {
namespace {

std::string class_attribute(std::string_view classes) {
  return classes.empty() ? "" : fmt::format(" class='{}'", classes);
}

Point handle(Anchor anchor, Point far) {
  const Point along = (far - anchor.at) * anchor.outward;
  const int reach = is_square(anchor.outward) ? (along.x + along.y) * 2 / 3 : 0;
  return anchor.at + anchor.outward * std::max(reach, 26);
}

}  // namespace

std::string xy(Point at) { return fmt::format("{} {}", at.x, at.y); }

std::string box(Point centre, Point half, int rounding, std::string_view classes) {
  const Point corner = centre - half;
  return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' rx='{}'{}/>", corner.x, corner.y,
                     2 * half.x, 2 * half.y, rounding, class_attribute(classes));
}

std::string words(Point at, std::string_view text, std::string_view classes) {
  return fmt::format("<text x='{}' y='{}'{}>{}</text>", at.x, at.y, class_attribute(classes),
                     escaped(text));
}

std::string arrowhead(Point tip, Point heading, int length) {
  if (!is_square(heading)) length = length * 3 / 4;
  const Point base = tip - heading * length;
  const Point side = Point{heading.y, -heading.x} * (length * 3 / 5);
  return fmt::format("<path class='arrow' d='M{}L{} {}Z'/>", xy(tip), xy(base + side),
                     xy(base - side));
}

Curve::Curve(Anchor from, Anchor to)
    : points_{from.at, handle(from, to.at), handle(to, from.at), to.at} {}

Point Curve::at(double share) const {
  const double rest = 1 - share;
  const std::array weights{rest * rest * rest, 3 * share * rest * rest, 3 * share * share * rest,
                           share * share * share};
  Point sum;
  for (const auto axis : axes) {
    double total = 0;
    for (std::size_t i = 0; i < points_.size(); ++i) total += weights.at(i) * points_.at(i).*axis;
    sum.*axis = static_cast<int>(std::lround(total));
  }
  return sum;
}

std::string Curve::path() const {
  return fmt::format("M{}C{} {} {}", xy(points_[0]), xy(points_[1]), xy(points_[2]),
                     xy(points_[3]));
}

}  // namespace mudlark::tools::map
