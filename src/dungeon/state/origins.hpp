#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "dungeon/state/data.hpp"

// What a character starts from: a quality, and a class.
namespace mudlark::dungeon {

/// An array that is indexed by an enum.
template <class Enum, class Value, std::size_t Count>
struct Per {
  constexpr Value& operator[](Enum key) { return all.at(ordinal(key)); }
  constexpr const Value& operator[](Enum key) const { return all.at(ordinal(key)); }

  std::array<Value, Count> all{};
};

enum class Stat : std::uint8_t {
  strength,
  intelligence,
  wisdom,
  dexterity,
  constitution,
  charisma
};
inline constexpr auto all_stats = enumerators<Stat, 6>();
inline constexpr Per<Stat, std::string_view, 6> stat_names{
    {"strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"}};
inline constexpr int least_stat = 3;
inline constexpr int most_stat = 50;

enum class Talent : std::uint8_t {
  melee,
  gun,
  save,
  stealth,
  device,
  perception,
  search,
  infravision,
  disarm
};
inline constexpr auto all_talents = enumerators<Talent, 9>();
inline constexpr Per<Talent, std::string_view, 9> talent_names{
    {"melee", "guns", "saving throw", "stealth", "devices", "perception", "searching",
     "infravision", "disarming"}};

using Stats = Per<Stat, int, 6>;
using Talents = Per<Talent, int, 9>;

/// A character's values are those of a quality and a class, added.
struct Origin {
  std::string_view name;
  std::string_view pitch;
  Stats stats;
  int hit_die;
  int factor;  ///< Of the experience that each level needs, in tenths.
  Talents talents;
};

// clang-format off
inline constexpr std::array<Origin, 8> qualities{{
  {"Elite",   "a little good at everything", {{1, 1,  1, 1, 1,  1}}, 6, 14, {{15, 15,  5, 3, 10, 10, 10, 0}}},
  {"Hefty",   "opens jars, doors and people", {{5, 0,  0, 0, 1,  0}}, 5, 13, {{20, -5, 10, 2, 10,  5,  5, 0}}},
  {"Mad",     "brilliant, and made of twigs", {{0, 5,  0, 1, 0,  0}}, 2, 10, {{-5,  5,  5, 2, 20,  5,  5, 0}}},
  {"Wise",    "knows better, goes anyway",    {{0, 1,  5, 0, 0,  0}}, 4, 12, {{-5,  5,  5, 2, 10,  5, 15, 0}}},
  {"Lucky",   "quick hands, a straight shot", {{0, 0,  1, 5, 0,  0}}, 6, 14, {{ 5, 20, 15, 2, 10, 15, 10, 0}}},
  {"Healthy", "hard to kill, slow to learn",  {{1, 0,  0, 0, 5,  0}}, 8, 16, {{10,  5,  5, 2, 10, 10,  5, 0}}},
  {"Sexy",    "never pays full price",        {{0, 0,  0, 1, 0,  5}}, 6, 14, {{ 5,  5, 20, 2, 10,  5,  5, 0}}},
  {"Alien",   "sees heat, reads the manuals", {{3, 3, -3, 3, 3, -3}}, 6, 14, {{15, 10, 10, 3, 30, 10,  5, 8}}},
}};
// clang-format on

enum class Class : std::uint8_t {
  wrestler,
  scientist,
  guru,
  ninja,
  soldier,
  wanderer,
  con_artist,
  thief,
  journalist
};

struct Calling {
  Origin origin;
  int block;                 ///< Of skills.dat.
  std::optional<Tval> book;  ///< What its skills are learnt from.
  std::array<int, 6> kit;    ///< Positions in invent.dat.
};

// clang-format off
inline constexpr Per<Class, Calling, 9> callings{{{
  {{"Wrestler",   "huge health, and goes berserk",  {{ 4, -1, -1,  1, 3, -1}}, 15, 1, {{45, 10, 20, 0, -5,  5, 10, 0, 10}}}, 0, {},                 {17, 40, 71, 69, 120,  97}},
  {{"Scientist",  "the best tech, and very frail",  {{-3,  3,  1,  1, 0,  0}},  2, 5, {{15, 20, 20, 2, 10, 10, 10, 0, 10}}}, 1, Tval::tech_manual,  { 6, 39, 70, 63, 115, 106}},
  {{"Guru",       "the best prayers",               {{-1, -1,  3, -1, 2,  2}},  4, 3, {{30, 10, 25, 2,  5, 30, 10, 0,  8}}}, 3, Tval::prayer_book,  {11, 39, 70, 63, 116, 110}},
  {{"Ninja",      "quiet, with terrible criticals", {{ 2,  1,  2,  3, 0, -1}}, 10, 1, {{40, 45, 40, 4,  0, 25, 22, 0, 15}}}, 0, {},                 {34, 44, 70, 82, 120,  97}},
  {{"Soldier",    "guns, and some tech",            {{ 2,  2,  1,  2, 1,  1}},  8, 3, {{35, 50, 25, 3,  5, 20, 15, 0, 10}}}, 2, Tval::tech_manual,  {48, 53, 76, 65, 115, 106}},
  {{"Wanderer",   "fists, and some prayers",        {{ 1, -1,  2,  1, 1,  1}},  8, 1, {{45, 35, 20, 2,  0, 15, 10, 0,  8}}}, 4, Tval::prayer_book,  {11, 39, 70, 63, 116, 110}},
  {{"Con-Artist", "the best tricks",                {{ 2,  0,  0,  2, 1,  3}},  6, 5, {{30, 30, 25, 2,  0, 15, 10, 0, 13}}}, 5, Tval::trick_manual, { 6, 43, 70, 82, 117, 141}},
  {{"Thief",      "locks, knives and some tricks",  {{ 3,  0,  0,  2, 2,  1}},  8, 3, {{30, 30, 25, 3,  0, 15, 15, 0, 15}}}, 6, Tval::trick_manual, { 6, 43, 70, 82, 117, 141}},
  {{"Journalist", "cheap tech, early",              {{ 0,  3,  0,  2, 0,  0}},  6, 2, {{20, 30, 25, 3,  0, 20, 10, 0, 10}}}, 7, Tval::tech_manual,  { 6, 41, 70, 63, 106, 107}},
}}};
// clang-format on

}  // namespace mudlark::dungeon
