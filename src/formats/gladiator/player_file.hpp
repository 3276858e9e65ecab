#pragma once

#include <array>
#include <string>

// Reads a player file of Gladiator Pits.
namespace mudlark::gladiator {

/// What the original Gladiator Pits saved of a character. Nothing in it has been judged.
struct PlayerFile {
  std::string name;
  std::array<int, 5> stats;
  int wins;
  int losses;
  int kills;
  int wounds;
};

/// Throws Failure if the file cannot be read, or is not of the size that either build wrote.
PlayerFile read_player_file(const std::string& path);

}  // namespace mudlark::gladiator
