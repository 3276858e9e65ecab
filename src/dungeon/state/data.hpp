#pragma once

#include <algorithm>
#include <span>

#include "formats/boss/data_files.hpp"

// The monsters, items and words of a data folder, arranged for play.
namespace mudlark::dungeon {

using boss::Constants;
using boss::Habit;
using boss::Nature;
using boss::Spell;
using boss::Treasure;
using boss::Tval;

inline constexpr int highest_level = 42;

/// A kind of monster.
struct Species : boss::Monster {
  bool is(Nature trait) const { return nature.has(trait); }
  std::string the() const { return is_proper ? name : "the " + name; }
  std::string a() const;

  bool is_proper = false;  ///< Its name takes no article.
  bool is_clone = false;
  const std::vector<std::string>* lines = nullptr;  ///< What it says, if it talks.
  std::string description;
};

/// A folder of data, arranged for play. All runs share one, and point into it.
class Data {
 public:
  /// The folder must have been read without errors.
  explicit Data(boss::DataFiles folder);
  Data(const Data&) = delete;
  Data& operator=(const Data&) = delete;

  /// Those of that level and below; or the shallowest, if there are none.
  std::span<const boss::Object> objects_to(int level) const;
  std::span<const Species* const> wanderers_to(int level) const;

  /// Positions count from 1.
  const boss::Object& stock_at(int position) const { return stock.at(position - 1); }
  const Species* species_at(int position) const;
  std::span<const Species> townsfolk() const { return std::span(species).first(boss::townsfolk); }
  const Species& policeman(bool armoured) const;
  const Species& boss_of(int city) const {
    return species.at(species.size() - boss::bosses + city);
  }
  const Species& clone_of_level(int level) const { return clones_.at(level - 1); }
  const Species* find_species(std::string_view name, int level) const;

  /// A section of words.txt.
  const std::vector<std::string>& words(std::string_view section) const;
  /// One entry of it. Numbers past its end wrap round.
  const std::string& word(std::string_view section, int number) const;

  std::vector<boss::Object> objects;  ///< By level.
  std::vector<boss::Object> stock;
  std::vector<Species> species;
  boss::SkillBlocks skills;
  Constants constants;
  boss::Films films;

 private:
  const std::vector<std::string>* voice_of(const Species& speaker) const;

  boss::Words words_;
  std::vector<const Species*> wanderers_;  ///< By level.
  std::vector<Species> clones_;
};

}  // namespace mudlark::dungeon
