#pragma once

#include <span>
#include <string>
#include <vector>

#include "faults/saga.hpp"
#include "faults/stocktake.hpp"

// The bots of a saga, and the games that they are given.
namespace mudlark::test {

struct Part {
  std::string name;
  std::string game;
  std::string first_lines;  ///< What makes its character.
};

std::span<const Part> cast();

/// Three purses of 500 in the realm, and two nobles' 400.
constexpr std::int64_t coins_in_all = 2300;

/// There is one of each, ever.
std::vector<std::string> bead_names();

/// Two rooms, with a bank, a post office and an ogre.
std::unique_ptr<realm::Setting> bead_world();
void hand_out_beads(realm::Realm& realm);

/// The crowd spares novices.
void season_gladiators(arena::Arena& arena);

/// Our own data, with townsfolk who kill at a blow.
const dungeon::Data& deadly_town();

// What a bot does next. Unless it `may_spend`, it only passes coins to and fro.
std::string realm_lines(realm::Realm& realm, const Part& part, Dice& dice, bool may_spend);
std::string arena_lines(const arena::Arena& arena, const Part& part, Dice& dice, bool may_spend);
std::vector<std::string> keys_for(const dungeon::Dungeon& dungeon, const Part& part, Dice& dice);

/// Counts the rarer things that have happened between two states.
void tally_events(const Stocktake::Facts& before, const Stocktake::Facts& after, Tally& tally);

}  // namespace mudlark::test
