#pragma once

// What a stat of some value is worth.
namespace mudlark::dungeon::bonus {

/// For intelligence, wisdom and charisma.
int of_mind(int stat);
int to_health(int constitution);
int to_damage(int strength);
int to_hit(int strength, int dexterity);
int to_armour(int dexterity);
int to_disarm(int dexterity);
/// As a percentage.
int to_prices(int charisma);
/// How many blows a turn, with a weapon of that weight.
int blows(int strength, int dexterity, int weight);

}  // namespace mudlark::dungeon::bonus
