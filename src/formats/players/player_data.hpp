#pragma once

#include <functional>

#include "formats/players/records.hpp"

// Reads all the players of a CircleMUD or tbaMUD game, for import.
namespace mudlark::players {

/// Called after each character.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Whether a folder is a game's `lib`, with or without players in it.
bool is_lib(const std::string& folder);

/// Reads the players of a `lib` folder. A character with a damaged file is left out whole, and is
/// among the faults. Throws Failure if there are no player files, or none of a known layout.
PlayerData read_player_data(const std::string& lib, const std::string& encoding,
                            const Progress& progress);

}  // namespace mudlark::players
