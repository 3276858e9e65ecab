#pragma once

#include "base/dice.hpp"
#include "realm/model/character.hpp"

// A character's first roll, its experience and its levels.
namespace mudlark::realm {

void roll_abilities(const Character& player, Dice& dice);
/// Makes a new player of level 1, whose class and sex are already chosen.
void start_life(const Character& player, Dice& dice);

/// The highest level that experience can bring a player to.
int top_level(const World& world);
/// Adds or takes experience, within the limits for one event, and gives any levels earned.
/// Returns how much was really added.
std::int64_t gain_experience(const Character& character, std::int64_t amount, Dice& dice);
/// Raises or lowers a player to a level, with the experience that goes with it.
void set_level(const Character& player, int level, Dice& dice);

/// For someone who is a mortal again.
void drop_staff_powers(PlayerSheet& player);

/// What one practice adds to a skill.
int gain_per_practice(const Character& player);
int age_in_years(const Character& character, Instant now);

/// "5 to 10", "12 and up" or "any".
std::string level_range(int min, int max);

}  // namespace mudlark::realm
