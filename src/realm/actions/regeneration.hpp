#pragma once

#include "realm/model/character.hpp"

// Regaining health, mana and moves, and the positions that follow from wounds.
namespace mudlark::realm {

struct Recovery {
  int health;
  int mana;
  int moves;

  bool operator==(const Recovery&) const = default;
};

/// What a character regains in a game hour, as it is now.
Recovery hourly_recovery(const Character& character);

/// Adds points, up to the maxima.
void recover(const Character& character, Recovery points);
void restore_fully(const Character& character);
/// Brings position into line with health: the badly hurt fall, and the healed get up.
void update_position(const Character& character);

}  // namespace mudlark::realm
