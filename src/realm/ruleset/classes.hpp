#pragma once

#include <array>
#include <string_view>

#include "realm/ruleset/terms.hpp"

// What each class is good at, and how it advances.
namespace mudlark::realm {

struct Range {
  int min;
  int max;
};

struct ClassRules {
  std::string_view pitch;          ///< For someone choosing a class.
  std::array<Stat, 6> priorities;  ///< The best roll goes to the first.
  Range health_per_level;
  Range moves_per_level;
  bool casts;  ///< Casters gain mana, and learn and practise faster.
  int best_skill;
  int (*thac0)(int level);
  std::array<int, 30> experience;  ///< In fifties, for levels 2 to 31.
  Names<6> titles;                 ///< One for each five levels.
};

const ClassRules& rules_of(Class character_class);

/// The experience at which a level is reached. Those above the first rank of staff cannot be.
std::int64_t experience_for(Class character_class, int level);
std::string_view stock_title(Class character_class, int level);

}  // namespace mudlark::realm
