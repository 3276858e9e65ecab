#pragma once

#include "realm/interpreter/command.hpp"
#include "realm/model/world.hpp"

// tbaMUD's quests.
namespace mudlark::realm {

/// Null if they are on none, or on one that the world no longer has.
const QuestRecord* quest_of(const World& world, const Character& character);

/// Why a player may not take up a quest; empty if they may.
std::string objection_to(const World& world, const Character& player, const QuestRecord& quest);
void begin_quest(const Character& player, const QuestRecord& quest);
void abandon_quest(World& world, const Character& player);

/// Moves quests on, as players kill, give, find and arrive.
void listen_for_quests(World& world);
void add_quest_commands(Commands& commands);

}  // namespace mudlark::realm
