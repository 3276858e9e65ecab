#pragma once

#include "bundle.hpp"
#include "targets.hpp"

// Seeds that a target which parses shares with one which plays.
namespace mudlark::fuzz {

/// Each trigger of our worlds and of the corpus, from its `#` on.
Seeds trigger_records();
Seeds program_seeds();
Seeds source_seeds();
/// Whole `lib` folders of players.
std::vector<Bundle> old_games();
/// The file of that name among the dungeon's data, in pieces of whole records.
Seeds dungeon_pieces(const std::string& name);
/// What a telnet client might send to a server that has the realm and the dungeon.
Seeds telnet_streams();
/// The same for a browser, with a message on each line.
std::string browser_messages();

}  // namespace mudlark::fuzz
