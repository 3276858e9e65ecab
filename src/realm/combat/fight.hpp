#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

constexpr Duration round_length = 2s;

/// What did some damage, as combat messages number it: a spell, a skill, or one of these.
namespace cause {
constexpr int first_weapon = 300;
constexpr int bleeding = 399;
constexpr int weapon(Attack attack) { return first_weapon + static_cast<int>(attack); }
}  // namespace cause

/// Holds back a player's commands, or a mob's attacks.
void lag(Realm& realm, Character& character, Duration length);

/// Whether the place and the victim allow harm. Tells the attacker why not.
bool may_harm(Realm& realm, const Character& attacker, const Character& victim);
/// The same, but it also keeps a player from becoming a killer by a slip.
bool may_attack(Realm& realm, const Character& attacker, const Character& victim);

void start_fighting(Realm& realm, Character& fighter, Character& opponent);
void stop_fighting(Character& fighter);
/// Ends invisibility and hiding.
void reveal(Character& character);

enum class Fate : std::uint8_t { survived, died };

/// Does damage, with all that follows: the fight, the telling, flight and death.
/// A mob that died is destroyed; a player is already back in the start room.
Fate hurt(Realm& realm, Character& attacker, Character& victim, int damage, int cause);
/// Takes health, or with a negative amount gives it, with no fight and no defence. It spares staff.
void wound(Realm& realm, Character& victim, int amount);
/// One ordinary swing.
Fate strike(Realm& realm, Character& attacker, Character& victim);
/// Turns an attacker from the one being rescued to the rescuer.
void interpose(Realm& realm, Character& rescuer, Character& rescued, Character& attacker);
void flee(Realm& realm, Character& coward);

void fight_round(Realm& realm);

}  // namespace mudlark::realm
