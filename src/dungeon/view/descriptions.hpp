#pragma once

#include "dungeon/actions/threat.hpp"

// The hero's circumstances in words.
namespace mudlark::dungeon {

/// "3 north, 12 east".
std::string offset_of(const Run& run, Point at);
/// Cash too, which has no name until it is counted.
std::string describe(const Run& run, const Item& item);
/// "a rat (easy, hurt)".
std::string describe(const Run& run, const Monster& monster);
/// The monster on a square, or else the square, as far as the hero knows.
std::string describe_sight(const Run& run, Point at);
Style style_of(Threat threat);
/// Empty for plain floor and walls.
std::string describe(const Square& square);
/// What is known of an item besides its name.
Text item_details(const Run& run, const Item& item);
/// Those that have been seen.
std::vector<Point> floor_items_by_distance(const Run& run);

struct Status {
  std::string_view label;
  bool is_beneficial = false;
};
/// Hunger, conditions, injuries and the like.
std::vector<Status> statuses(const Run& run);
Style style_of(Tone tone);
/// With how often it was repeated.
std::string text_of(const Message& message);

}  // namespace mudlark::dungeon
