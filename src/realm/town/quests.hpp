#pragma once

#include "realm/realm.hpp"

namespace mudlark::realm {

/// Null if they are on none, or on one that the world no longer has.
const QuestRecord* quest_of(const Realm& realm, const Character& character);

/// Why a player may not take up a quest; empty if they may.
std::string objection_to(const Realm& realm, const Character& player, const QuestRecord& quest);
void begin_quest(Character& player, const QuestRecord& quest);
void abandon_quest(Realm& realm, Character& player);

// What moves a quest on.

/// For the killer and those of their group who are here, once the victim is gone from `room`.
void note_kill(Realm& realm, Character& killer, Vnum victim, const Room& room);
void note_gift(Realm& realm, Character& giver, Object& item, const Character& receiver);
/// Answers the arrivals and finds of this turn.
void review_quests(Realm& realm);
void pass_quest_hour(Realm& realm, Character& player);

}  // namespace mudlark::realm
