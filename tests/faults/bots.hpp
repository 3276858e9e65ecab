#pragma once

#include <span>
#include <string>
#include <vector>

#include "faults/crash_simulation.hpp"
#include "faults/state_audit.hpp"

// The bots of the crash simulation, and the games that they are given.
namespace mudlark::test {

struct BotSpec {
  std::string name;
  std::string game;
  std::string first_lines;  ///< What makes its character.
};

std::span<const BotSpec> bot_specs();

/// Three purses of 500 in the realm, and two nobles' 400.
constexpr std::int64_t coins_in_all = 2300;

/// There is one of each, ever.
std::vector<std::string> bead_names();

/// Two rooms, with a bank, a post office and an ogre.
std::unique_ptr<realm::LoadedWorld> bead_world();
void hand_out_beads(realm::Realm& realm);

/// The crowd spares novices.
void make_gladiators_veterans(arena::Arena& arena);

/// Someone who never logs in, for staff to act on.
void enrol_absentee(lobby::Lobby& lobby, realm::Realm& realm);

/// Our own data, with townsfolk who kill at a blow.
const dungeon::Data& deadly_town();

// What a bot does next. Unless it `may_spend`, it only passes coins to and fro.
std::string realm_lines(realm::Realm& realm, const BotSpec& bot, Dice& dice, bool may_spend);
std::string arena_lines(const arena::Arena& arena, const BotSpec& bot, Dice& dice, bool may_spend);
std::string staff_lines(const lobby::Lobby& lobby, Dice& dice);
std::vector<std::string> keys_for(const dungeon::Dungeon& dungeon, const BotSpec& bot, Dice& dice);

/// Counts the rarer things that have happened between two states.
void tally_events(const StateAudit::Facts& before, const StateAudit::Facts& after,
                  EventCounts& tally);

}  // namespace mudlark::test
