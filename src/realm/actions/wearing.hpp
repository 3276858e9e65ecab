#pragma once

#include <optional>
#include <string_view>

#include "realm/model/world.hpp"

// Putting things on, and taking them off.
namespace mudlark::realm {

/// The wear flags for which there is a slot.
std::vector<WearFlag> places_to_wear(const Ruleset& rules);

/// Where an item is worn if nobody says. Weapons and held things have no such place.
std::optional<WearFlag> usual_place(const Object& item);

/// Each of these tells the actor why not, and returns whether it was done.
bool wear(World& world, const Character& actor, const Object& item, WearFlag place);
bool take_off(World& world, const Character& actor, const Object& item);

}  // namespace mudlark::realm
