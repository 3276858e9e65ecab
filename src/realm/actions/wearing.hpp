#pragma once

#include <optional>
#include <string_view>

#include "realm/realm.hpp"
#include "realm/world/world.hpp"

namespace mudlark::realm {

/// "on the head", for lists of equipment.
std::string_view slot_label(Slot slot);

/// Where an item is worn if nobody says. Weapons and held things have no such place.
std::optional<WearFlag> usual_place(const Object& item);

/// Each of these tells the actor why not, and returns whether it was done.
bool wear(Realm& realm, Character& actor, Object& item, WearFlag place);
bool take_off(Realm& realm, Character& actor, Object& item);

}  // namespace mudlark::realm
