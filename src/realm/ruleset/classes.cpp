#include "realm/ruleset/classes.hpp"

#include <algorithm>

namespace mudlark::realm {
namespace {

using enum Stat;

constexpr std::array<ClassRules, class_names.size()> classes{{
    {.pitch = "frail, but commands the deadliest spells",
     .priorities = {intelligence, wisdom, dexterity, strength, constitution, charisma},
     .health_per_level = {3, 8},
     .moves_per_level = {0, 2},
     .casts = true,
     .best_skill = 95,
     .thac0 = [](int level) { return 20 - (level - 1) / 3; },
     .experience = {50,    100,   200,   400,    800,    1200,   1800,   2700,   5000,   7500,
                    15000, 22500, 30000, 37500,  45000,  52500,  60000,  67500,  75000,  80000,
                    86000, 92000, 98000, 104000, 110000, 119000, 128000, 137000, 148000, 160000},
     .titles = {"the Candle-Lighter", "the Dabbler", "the Spellwright", "the Stormcaller",
                "the Loremaster", "the Wonder of the Age"}},
    {.pitch = "heals, blesses, and holds a place in a fight",
     .priorities = {wisdom, intelligence, strength, dexterity, constitution, charisma},
     .health_per_level = {5, 10},
     .moves_per_level = {0, 2},
     .casts = true,
     .best_skill = 95,
     .thac0 = [](int level) { return 20 - 2 * ((level - 1) / 3); },
     .experience = {30,    60,    120,   260,   550,   1100,   2200,   4500,   9000,   13500,
                    18000, 22500, 27000, 31500, 36000, 42000,  48000,  54000,  60000,  65000,
                    70000, 76000, 82000, 88000, 96000, 104000, 112000, 120000, 128000, 140000},
     .titles = {"the Bell-Ringer", "the Almoner", "the Preacher", "the Shepherd",
                "the Miracle-Worker", "the Living Saint"}},
    {.pitch = "sneaks, picks locks, stabs backs, and rises fastest",
     .priorities = {dexterity, strength, constitution, intelligence, wisdom, charisma},
     .health_per_level = {7, 13},
     .moves_per_level = {1, 3},
     .casts = false,
     .best_skill = 85,
     .thac0 = [](int level) { return 20 - (level - 1) / 2; },
     .experience = {25,    50,    100,   200,   400,    800,    1400,   2200,   3200,   4400,
                    8800,  13200, 17600, 22000, 30000,  40000,  50000,  60000,  70000,  73000,
                    76000, 82000, 88000, 94000, 102000, 110000, 118000, 126000, 133000, 140000},
     .titles = {"the Urchin", "the Light-Fingered", "the Housebreaker", "the Night-Walker",
                "the Unproven", "the Rumour"}},
    {.pitch = "the toughest, and the simplest to begin with",
     .priorities = {strength, dexterity, constitution, wisdom, intelligence, charisma},
     .health_per_level = {10, 15},
     .moves_per_level = {1, 3},
     .casts = false,
     .best_skill = 80,
     .thac0 = [](int level) { return (level <= 7 ? 21 : 22) - level; },
     .experience = {40,    80,    160,   320,    640,    1280,   2500,   5000,   10000,  15000,
                    20000, 25000, 30000, 37000,  44000,  51000,  58000,  65000,  72000,  78000,
                    84000, 90000, 96000, 103000, 110000, 119000, 128000, 137000, 148000, 160000},
     .titles = {"the Scrapper", "the Hired Hand", "the Campaigner", "the Shield-Breaker",
                "the Banner-Bearer", "the Undefeated"}},
}};

}  // namespace

const ClassRules& rules_of(Class character_class) { return classes.at(ordinal(character_class)); }

std::int64_t experience_for(Class character_class, int level) {
  if (level < 2) return 1;
  const auto row = static_cast<std::size_t>(std::min(level, level::immortal) - 2);
  return std::int64_t{50} * rules_of(character_class).experience.at(row);
}

std::string_view stock_title(Class character_class, int level) {
  constexpr Names<4> ranks{"the Immortal", "the God", "the Greater God", "the Implementor"};
  if (level >= level::immortal) return ranks.at(static_cast<std::size_t>(level - level::immortal));
  return rules_of(character_class).titles.at(static_cast<std::size_t>(std::max(level - 1, 0) / 5));
}

}  // namespace mudlark::realm
