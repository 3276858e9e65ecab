#pragma once

#include <algorithm>
#include <array>
#include <compare>

#include "formats/circle/constants.hpp"

// Two-dimensional points, and compass directions as steps.
namespace mudlark::tools::map {

/// A place or a size, in cells or in pixels. North is up, so y grows to the south.
struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(Point other) const { return {x * other.x, y * other.y}; }
  constexpr Point operator*(int times) const { return {x * times, y * times}; }
  constexpr Point operator/(int parts) const { return {x / parts, y / parts}; }
};

inline constexpr std::array axes{&Point::x, &Point::y};

constexpr Point min(Point a, Point b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
constexpr Point max(Point a, Point b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }
constexpr Point signs(Point p) { return {std::clamp(p.x, -1, 1), std::clamp(p.y, -1, 1)}; }

/// Whether a step runs along a row or a column.
constexpr bool is_square(Point step) { return (step.x == 0) != (step.y == 0); }

/// One step that way. Up and down go nowhere on a floor.
constexpr Point step_of(circle::Direction direction) {
  constexpr std::array<Point, circle::directions.size()> steps{
      {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, 0}, {0, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  return is_own_term(direction) ? Point() : steps.at(ordinal(direction));
}

/// Floors gained by going that way. A ruleset's own directions are drawn as up and down in turn.
constexpr int climb_of(circle::Direction direction) {
  if (is_own_term(direction)) return ordinal(direction) % 2 == 0 ? 1 : -1;
  if (direction == circle::Direction::up) return 1;
  return direction == circle::Direction::down ? -1 : 0;
}

}  // namespace mudlark::tools::map
