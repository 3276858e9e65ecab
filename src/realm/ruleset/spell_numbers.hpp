#pragma once

// The spells that other rules know by number.
namespace mudlark::realm::spell {

constexpr int armour = 1;
constexpr int blindness = 4;
constexpr int burning_hands = 5;
constexpr int chill_touch = 8;
constexpr int colour_spray = 10;
constexpr int curse = 17;
constexpr int dispel_evil = 22;
constexpr int energy_drain = 25;
constexpr int fireball = 26;
constexpr int invisibility = 29;
constexpr int lightning_bolt = 30;
constexpr int magic_missile = 32;
constexpr int poison = 33;
constexpr int shocking_grasp = 37;
constexpr int sleep = 38;

}  // namespace mudlark::realm::spell
