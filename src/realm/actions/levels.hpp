#pragma once

#include "realm/model/character.hpp"

// A character's first roll, its experience and its levels.
namespace mudlark::realm {

void roll_abilities(const Character& player);
/// Makes a new player of level 1, whose class, race and sex are already chosen.
void start_life(const Character& player);

/// The highest level that experience can bring a player to.
int top_level(const World& world);
/// Adds or takes experience, within the limits for one event, and gives any levels earned.
/// Returns how much was really added.
std::int64_t gain_experience(const Character& character, std::int64_t amount);
/// Raises or lowers a player to a level, with the experience that goes with it.
void set_level(const Character& player, int level);

/// For someone who is a mortal again.
void drop_staff_powers(PlayerSheet& player);

/// Starts a player again at level 1, in a class.
void remort(const Character& player, const CharacterClass& next);

/// "5 to 10", "12 and up" or "any".
std::string level_range(const Levels& levels, int min, int max);

}  // namespace mudlark::realm
