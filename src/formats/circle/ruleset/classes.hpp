#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <boost/container/flat_map.hpp>

#include "formats/circle/records.hpp"
#include "formats/circle/ruleset/formulas.hpp"

// Classes and races.
namespace mudlark::circle {

inline constexpr std::array ability_stats{Stat::strength, Stat::dexterity,    Stat::intelligence,
                                          Stat::wisdom,   Stat::constitution, Stat::charisma};
/// The most that any ability can be.
constexpr int max_ability = 25;

/// Numbers, by the id of a skill or a spell.
using BySkill = boost::container::flat_map<std::string, int, std::less<>>;

/// What a class and a race both have.
struct ClassOrRace {
  std::string id;
  std::string name;
  std::optional<int> number;  ///< In an old server's player files.
  std::string pitch;          ///< For someone who is choosing.
  std::string help;
  BySkill learns;  ///< The level at which each can be practised.
  BySkill knows;   ///< The percentages with which a new character starts.
  std::vector<Vnum> kit;
  /// Each is added to an ability when that is rolled.
  std::vector<std::pair<Stat, Formula>> bonuses;
  Formulas formulas;
  std::optional<ItemFlag> barred_by;
  std::optional<ShopRefusal> refused_by;
};

struct CharacterClass : ClassOrRace {
  std::string script_name;                         ///< What DG Scripts call it.
  std::array<Stat, 6> priorities = ability_stats;  ///< The best roll goes to the first.
  std::vector<std::int64_t> experience;            ///< From level 0 to the first of staff.
  std::vector<std::string> titles;                 ///< Spread over the mortal levels.
  /// If there are any, it is open only to those who remort from one of these classes.
  std::vector<std::string> after;

  /// The experience at which a level is reached.
  std::int64_t experience_for(int level) const {
    return experience[std::min(static_cast<std::size_t>(std::max(level, 0)),
                               experience.size() - 1)];
  }
};

struct Race : ClassOrRace {
  struct Range {
    Stat ability;
    int min;
    int max;
  };

  std::vector<Range> abilities;  ///< These are rolled within their range, and not by priority.
  std::vector<Apply> applies;
  Flags<AffectFlag> affects;
  std::vector<std::string> classes;  ///< Those open to it. With none, all are.

  bool allows(const CharacterClass& wanted) const {
    return classes.empty() || std::ranges::count(classes, wanted.id) > 0;
  }
};

/// Starting again at level 1.
struct Remorting {
  int level = 0;  ///< The least at which it can be done.
  int times = 0;  ///< How often. With 0, it cannot be.
  bool keeps_skills = true;
};

}  // namespace mudlark::circle
