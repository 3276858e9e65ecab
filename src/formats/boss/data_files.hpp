#pragma once

#include "base/diagnostics.hpp"
#include "formats/boss/constants.hpp"
#include "formats/boss/records.hpp"

// Loads the dungeon's data from a folder of BOSS files.
namespace mudlark::boss {

// Stores and kits name stock by position, and monsters.dat ends with the police and the bosses.
inline constexpr std::size_t named_stock = 158;
inline constexpr std::size_t townsfolk = 13;
inline constexpr std::size_t police = 2;
inline constexpr std::size_t bosses = 8;

struct DataFiles {
  std::vector<Object> objects;
  std::vector<Object> stock;
  std::vector<Monster> monsters;
  SkillBlocks skills;
  Constants constants;
  Words words;
  Films films;
  Words descriptions;              ///< Of monsters, by name in lower case.
  std::set<std::string> borrowed;  ///< The names of the files that came from the fallback.
};

/// A file that `path` lacks is read from `fallback`, as is a section that its words or films lack.
/// Constants are borrowed only with the monsters: without the file they are BOSS's, so that its
/// folder plays as it did. Throws Failure if `path` has none of the files.
DataFiles read_folder(const std::string& path, const std::string& fallback,
                      Diagnostics& diagnostics);

}  // namespace mudlark::boss
