#pragma once

#include <vector>

#include "realm/model/world.hpp"

// Turns a player, with their belongings and their pets, into plain data, and back.
namespace mudlark::realm {

/// The parts that may be stored a moment late.
struct VolatileFields {
  Points points;
  PlayerCondition condition;

  bool operator==(const VolatileFields&) const = default;
};

struct StoredCharacter {
  CharacterSheet sheet;
  PlayerSheet player;
  std::vector<StoredObject> objects;
  VolatileFields volatiles;

  bool operator==(const StoredCharacter&) const = default;
};

StoredCharacter to_stored(const Character& player);
/// Makes the character and its belongings, nowhere. `player->away_from` says where it was.
const Character& restore_character(World& world, const StoredCharacter& stored);
/// Gives a player who is somewhere those of their pets and orphans whose records are in the world.
void restore_possessions(World& world, const Character& player);

}  // namespace mudlark::realm
