#pragma once

#include <optional>
#include <string_view>

#include "realm/world/script.hpp"

namespace mudlark::realm {

class Realm;
struct Casting;
struct Zone;

/// Where the rules give scripts their say. A script may move or destroy anything, so those of these
/// that return whether to go on also say no if the parties are no longer where they were.
namespace trigger {

/// Whether a command trigger has dealt with what was typed.
bool swallows(Realm& realm, Character& actor, std::string_view word, std::string_view rest);
void speech(Realm& realm, Character& speaker, std::string_view words);
void login(Realm& realm, Character& player);
void load(Realm& realm, Subject made);

// A step fires these in order.
bool allows_leaving(Realm& realm, Character& walker, Direction direction);
bool allows_entry(Realm& realm, Character& walker);
/// Returns false only for a veto. `from` is where they came from, unless they did not walk.
bool room_admits(Realm& realm, Character& arrival, std::optional<Direction> from);
/// Returns false only for a veto.
bool welcomes(Realm& realm, Character& arrival, Direction from);

bool allows_door(Realm& realm, Character& actor, std::string_view verb,
                 std::optional<Direction> direction);

bool allows_get(Realm& realm, Character& actor, Object& item);
bool allows_drop(Realm& realm, Character& actor, Object& item);
bool allows_put(Realm& realm, Character& actor, Object& item);
bool allows_give(Realm& realm, Character& actor, Object& item, Character& receiver);
bool allows_wear(Realm& realm, Character& actor, Object& item);
bool allows_remove(Realm& realm, Character& actor, Object& item);
/// `how` is "eat", "drink" or "quaff".
bool allows_consuming(Realm& realm, Character& actor, Object& item, std::string_view how);
void bribe(Realm& realm, Character& giver, Character& receiver, Coins amount);

bool allows_attack(Realm& realm, Character& attacker, Character& victim);
/// The damage that is to be done after all, or none if the blow is called off.
std::optional<int> damage(Realm& realm, Character& attacker, Character& victim, int amount,
                          int cause);
void hit_percent(Realm& realm, Character& victim);
/// Returns whether the death is to be heard.
bool death(Realm& realm, Character& victim, Character* killer);
bool allows_spell(const Casting& casting);

/// Resets a zone, and fires the load, wear and reset triggers that go with that.
void reset_zone(Realm& realm, Zone& zone);
void timer(Realm& realm, Object& item);
/// Fires random triggers. It costs nothing for what has no script.
void pass_moment(Realm& realm);
/// Fires time triggers.
void pass_hour(Realm& realm);
/// Fires act triggers for what mobs have been shown, unless scripts are running.
void answer_overheard(Realm& realm);

}  // namespace trigger
}  // namespace mudlark::realm
