#pragma once

#include <string_view>

#include "realm/model/world.hpp"

// Describing rooms, people and things.
namespace mudlark::realm {

enum class LookKind : std::uint8_t {
  deliberate,
  in_passing,  ///< On arriving: those who prefer it brief are spared the description.
};

void show_room(World& world, const Character& viewer, LookKind kind);
void show_character(const Character& viewer, const Character& other);
/// What is in a container, or how full a vessel is.
void show_contents(const Character& viewer, const Object& object);

/// "a sword (glowing)".
std::string name_with_auras(const Character& viewer, const Object& object);
/// A line for each kind of thing that the viewer can see, with a count of those that are alike.
void list_objects(Text& text, const Character& viewer, const EntityList<const Object>& objects);
void list_equipment(Text& text, const Character& viewer, const Character& wearer);

/// What a player typed, with its colour codes at work if this world allows them.
std::string as_shown(const World& world, std::string_view typed);
/// A player's name and title.
std::string titled(const Character& character);
/// "is badly hurt".
std::string_view condition_of(const Character& character);
/// "to the north", or "above".
std::string direction_phrase(const Ruleset& rules, Direction direction);

}  // namespace mudlark::realm
