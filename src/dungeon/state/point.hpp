#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <optional>
#include <string_view>

// Positions on a level, and the eight directions.
namespace mudlark::dungeon {

/// A square, or a step from one. North is less y.
struct Point {
  int x = 0;
  int y = 0;

  auto operator<=>(const Point&) const = default;
  constexpr Point operator+(Point step) const { return {x + step.x, y + step.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Direction {
  Point step;
  std::string_view name;
  std::string_view initials;
  char vi;
  char keypad;
  std::string_view arrow;
};

/// Clockwise from north.
inline constexpr std::array<Direction, 8> compass{{
    {.step = {0, -1}, .name = "north", .initials = "n", .vi = 'k', .keypad = '8', .arrow = "up"},
    {.step = {1, -1},
     .name = "northeast",
     .initials = "ne",
     .vi = 'u',
     .keypad = '9',
     .arrow = "page up"},
    {.step = {1, 0}, .name = "east", .initials = "e", .vi = 'l', .keypad = '6', .arrow = "right"},
    {.step = {1, 1},
     .name = "southeast",
     .initials = "se",
     .vi = 'n',
     .keypad = '3',
     .arrow = "page down"},
    {.step = {0, 1}, .name = "south", .initials = "s", .vi = 'j', .keypad = '2', .arrow = "down"},
    {.step = {-1, 1},
     .name = "southwest",
     .initials = "sw",
     .vi = 'b',
     .keypad = '1',
     .arrow = "end"},
    {.step = {-1, 0}, .name = "west", .initials = "w", .vi = 'h', .keypad = '4', .arrow = "left"},
    {.step = {-1, -1},
     .name = "northwest",
     .initials = "nw",
     .vi = 'y',
     .keypad = '7',
     .arrow = "home"},
}};

/// The step that a key stands for, if it is a direction's.
inline std::optional<Point> direction_of(std::string_view key) {
  for (const Direction& way : compass) {
    if (key == way.arrow || (key.size() == 1 && (key[0] == way.vi || key[0] == way.keypad)))
      return way.step;
  }
  return std::nullopt;
}

/// The longer axis and half the shorter.
inline int distance(Point a, Point b) {
  const int across = std::abs(a.x - b.x);
  const int down = std::abs(a.y - b.y);
  return std::max(across, down) + std::min(across, down) / 2;
}

/// The position in `compass` of the direction nearest to an offset.
inline int bearing(Point offset) {
  const auto sign = [](int along, int across) {
    return 2 * std::abs(along) < std::abs(across) ? 0 : std::clamp(along, -1, 1);
  };
  const Point step{sign(offset.x, offset.y), sign(offset.y, offset.x)};
  return static_cast<int>(std::ranges::find(compass, step, &Direction::step) - compass.begin()) % 8;
}

inline const Direction& direction_towards(Point offset) { return compass.at(bearing(offset)); }

/// The step that is so many eighths of a turn clockwise from a bearing.
inline Point turned(int from, int eighths) { return compass.at((from + eighths + 8) % 8).step; }

}  // namespace mudlark::dungeon
