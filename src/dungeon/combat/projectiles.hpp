#pragma once

#include "dungeon/hero/health.hpp"

// What flies in a straight line, and what bursts. Each returns whether it was seen to do anything.
namespace mudlark::dungeon {

inline constexpr int longest_shot = 18;

// An `aim` is an offset from the hero: one step for a direction, or all the way to a square.

/// The open squares along it and beyond, up to the first wall.
std::vector<Point> line_of_fire(const Run& run, Point aim, int range = longest_shot);
/// Whether a shot would get as far as a square, for all that the hero can see.
bool has_clear_shot(const Run& run, Point target, int range = longest_shot);
/// What is thrown at a square goes no further than that.
int range_of_lob(Point aim, int range);
/// Allies duck.
Monster* first_in_line(Run& run, Point aim, int range = longest_shot);
/// Where something thrown comes to rest: at a monster, before a wall, or at the end of its range.
Point landing_point(Run& run, Point aim, int range = longest_shot);

bool fire_bolt(Run& run, Point aim, Element element, int damage);
/// Lights its path, and hurts what is weak to light.
bool fire_light(Run& run, Point aim);
/// A ball of radius 2, which spares the hero.
bool burst(Run& run, Point centre, Element element, int damage);
/// The same, sparing nobody.
void explode(Run& run, Point centre, Element element, int damage, std::string_view cause,
             int radius = 2);

}  // namespace mudlark::dungeon
