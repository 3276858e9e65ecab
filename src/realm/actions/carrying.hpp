#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

enum class Burden : std::uint8_t { bearable, too_many, too_heavy };
/// What would come of adding an item to someone's inventory.
Burden burden_of(const Character& carrier, const Object& item);
/// Tells the actor if a curse keeps it from parting with the item.
bool can_part_with(const Character& actor, const Object& item);

// These tell the actor why not, and return whether it was done.

/// From the floor or a container. Money turns into gold.
bool take(Realm& realm, Character& actor, Object& item);
bool drop(Realm& realm, Character& actor, Object& item);
bool put(Realm& realm, Character& actor, Object& item, Object& container);
bool give(Realm& realm, Character& actor, Object& item, Character& receiver);

/// Moves something of a player's to a floor, where it is stored until it is swept away.
void leave_on_floor(Realm& realm, Object& item, Room& room);
/// Leaves a container's contents where it is, and destroys it.
void spill(Realm& realm, Object& container);

constexpr Coins max_coins_in_a_pile = 1'000'000'000;
/// A pile of coins, nowhere.
Object& make_coins(World& world, Coins amount);

}  // namespace mudlark::realm
