#pragma once

#include "realm/model/world.hpp"

// Fights: who may start one, each round of it, and damage of every kind.
namespace mudlark::realm {

constexpr Duration round_length = 2s;

/// Holds back a player's commands, or a mob's attacks.
void lag(World& world, const Character& character, Duration length);

/// Whether the place and the victim allow harm. Tells the attacker why not.
bool may_harm(World& world, const Character& attacker, const Character& victim);
/// The same, but it also keeps a player from becoming a killer by a slip.
bool may_attack(World& world, const Character& attacker, const Character& victim);

void start_fighting(World& world, const Character& fighter, const Character& opponent);
void stop_fighting(const Character& fighter);
/// Ends invisibility and hiding.
void reveal(const Character& character);

enum class Fate : std::uint8_t { survived, died };

/// Does damage, with all that follows: the fight, the telling, flight and death.
/// A mob that died is destroyed; a player is already back in the start room.
Fate deal_damage(World& world, const Character& attacker, const Character& victim, int damage,
                 Cause cause);
/// Takes health, or with a negative amount gives it, with no fight and no defence. It spares staff.
void change_health(World& world, const Character& victim, int amount);
/// One ordinary swing.
Fate strike(World& world, const Character& attacker, const Character& victim);
/// The first blow of a fight that `attacker` has picked. In some worlds it may be the victim's.
void pick_fight_with(World& world, const Character& attacker, const Character& victim);
/// Turns an attacker from the one being rescued to the rescuer.
void rescue_from(World& world, const Character& rescuer, const Character& rescued,
                 const Character& attacker);
void flee(World& world, const Character& coward);

void fight_round(World& world);

}  // namespace mudlark::realm
