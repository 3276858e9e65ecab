#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

enum class Leaving : std::uint8_t {
  quit,    ///< Where rent is paid, belongings are dropped, unless this is the player's house.
  rented,  ///< They return to this room.
  stored,  ///< The same, with nothing more to pay.
  idled,   ///< Where rent is paid, it is doubled.
};

/// Keys and no-rent items do not leave the game with a player, nor do corpses.
bool is_rentable(const Object& item);
/// For one real day, and for how many items.
struct Rent {
  Coins per_day = 0;
  int items = 0;
};
Rent rent_for(const Character& player);

/// Stores a player, takes them out of the world and sends them back to the menu.
void depart(Realm& realm, Character& player, Leaving how);
/// The same, with all that they carry, and on to another game.
void take_portal(Realm& realm, Character& player, std::string_view game);
/// Removes a player for good, with their mail, their house and their invitations.
void erase_player(Realm& realm, Character& player);

/// Moves an idle or disconnected player out of harm's way, if the world has a room for that.
void spirit_away(Realm& realm, Character& player);
void bring_back(Realm& realm, Character& player);

}  // namespace mudlark::realm
