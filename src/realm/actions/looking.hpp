#pragma once

#include <string_view>

#include "realm/realm.hpp"

namespace mudlark::realm {

enum class Glance : std::uint8_t {
  deliberate,
  in_passing,  ///< On arriving: those who prefer it brief are spared the description.
};

void show_room(Realm& realm, const Character& viewer, Glance glance);
void show_character(const Character& viewer, const Character& other);
/// What is in a container, or how full a vessel is.
void show_contents(const Character& viewer, const Object& object);

/// "a sword (glowing)".
std::string name_with_auras(const Character& viewer, const Object& object);
/// A line for each kind of thing that the viewer can see, with a count of those that are alike.
void list_objects(Text& text, const Character& viewer, const Roster<Object>& objects);
void list_equipment(Text& text, const Character& viewer, const Character& wearer);

/// "is badly hurt".
std::string_view condition_of(const Character& character);
/// "to the north", or "above".
std::string whereabouts(Direction direction);

}  // namespace mudlark::realm
