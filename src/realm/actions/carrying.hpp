#pragma once

#include "realm/model/world.hpp"

// Getting, dropping, putting and giving.
namespace mudlark::realm {

enum class CarryLimit : std::uint8_t { none, too_many, too_heavy };
/// What would come of adding an item to someone's inventory.
CarryLimit carry_limit_for(const Character& carrier, const Object& item);
/// Tells the actor if a curse keeps it from parting with the item.
bool can_part_with(const Character& actor, const Object& item);
/// Whether the item may be junked or donated. Tells the actor why not.
bool may_discard(World& world, const Character& actor, const Object& item);
/// `verb` is "eat", "drink" or "quaff".
bool may_consume(World& world, const Character& actor, const Object& item, std::string_view verb);

// These tell the actor why not, and return whether it was done.

/// From the floor or a container. Money turns into gold.
bool take(World& world, const Character& actor, const Object& item);
bool drop(World& world, const Character& actor, const Object& item);
bool put(World& world, const Character& actor, const Object& item, const Object& container);
bool give(World& world, const Character& actor, const Object& item, const Character& receiver);
/// Destroys something, but not what is in it. Some worlds pay a little for that.
bool sacrifice(World& world, const Character& actor, const Object& item);

/// Moves something of a player's to a floor, where it is stored until it is swept away.
void leave_on_floor(World& world, const Object& item, const Room& room);
/// Moves anything to a floor: as `leave_on_floor` does, if it is a player's.
void move_to_floor(World& world, const Object& item, const Room& room);
/// Leaves a container's contents where it is, and destroys it.
void spill(World& world, const Object& container);

constexpr Coins max_coins_in_a_pile = 1'000'000'000;
/// A pile of coins, nowhere.
const Object& make_coins(World& world, Coins amount);

}  // namespace mudlark::realm
