#pragma once

#include "realm/model/world.hpp"

// What may leave the game with a player, and what keeping it costs.
namespace mudlark::realm {

/// Keys and no-rent items do not leave the game with a player, nor do corpses.
bool is_rentable(const Object& item);
/// Takes from a player who is leaving whatever cannot go with them.
void shed_unrentable(World& world, const Character& player);

/// For one real day, and for how many items.
struct Rent {
  Coins per_day = 0;
  int items = 0;
};
Rent rent_for(const Character& player);
/// Takes what has fallen due from a player who has come back. If they cannot pay, it takes their
/// things.
void charge_rent(World& world, const Character& player, Duration away);
/// From the purse, and then from the bank.
void pay(const Character& player, Coins amount);
/// Whether quitting where they are would leave their belongings on the floor.
bool would_drop_on_quitting(const World& world, const Character& player);

}  // namespace mudlark::realm
