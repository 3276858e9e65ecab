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

/// An owner in the realm, who edits the world and orders players about.
constexpr std::string_view builder_bot = "Kit";

/// Four purses of 500 in the realm, and two nobles' 400.
constexpr std::int64_t coins_in_all = 2800;

/// There is one of each, ever.
std::vector<std::string> bead_names();

/// A few rooms, with a bank, a post office, a pet shop, an ogre and some commands in Lua.
void copy_bead_world(const std::string& to);
void hand_out_beads(realm::Realm& realm);

/// The crowd spares novices.
void make_gladiators_veterans(arena::Arena& arena);

/// Someone who never logs in, for staff to act on.
void enrol_absentee(lobby::Lobby& lobby, realm::Realm& realm);

/// Our own data, with townsfolk who kill at a blow.
const dungeon::Data& deadly_town();

// What a bot does next. Unless it `may_spend`, it only passes coins to and fro.
std::string realm_lines(realm::Realm& realm, const BotSpec& bot, Dice& dice, bool may_spend);
std::string builder_lines(realm::Realm& realm, Dice& dice, bool may_spend);
/// Each trader's part of a trade, in order.
std::vector<std::pair<const BotSpec*, std::string>> trade_lines(realm::Realm& realm, Dice& dice);
std::string arena_lines(const arena::Arena& arena, const BotSpec& bot, Dice& dice, bool may_spend);
std::string staff_lines(const lobby::Lobby& lobby, Dice& dice);
std::vector<std::string> keys_for(const dungeon::Dungeon& dungeon, const BotSpec& bot, Dice& dice);

/// Counts a line that has changed who has what, if it is of a kind that the bots must reach.
void tally_line(std::string_view line, EventCounts& tally);
/// Counts the rarer things that have happened between two states.
void tally_events(const StateAudit::Facts& before, const StateAudit::Facts& after,
                  EventCounts& tally);

}  // namespace mudlark::test
