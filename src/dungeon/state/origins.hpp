#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "dungeon/state/data.hpp"

// What a character starts from: a quality, and a class.
namespace mudlark::dungeon {

/// An array that is indexed by an enum.
template <class Enum, class Value, std::size_t Count>
struct EnumArray {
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
inline constexpr EnumArray<Stat, std::string_view, 6> stat_names{
    {"strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"}};
inline constexpr int min_stat = 3;
inline constexpr int max_stat = 50;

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
inline constexpr EnumArray<Talent, std::string_view, 9> talent_names{
    {"melee", "guns", "saving throw", "stealth", "devices", "perception", "searching",
     "infravision", "disarming"}};

using Stats = EnumArray<Stat, int, 6>;
using Talents = EnumArray<Talent, int, 9>;

/// A character's values are those of a quality and a class, added.
struct Origin {
  std::string_view name;
  std::string_view pitch;
  Stats stats;
  int hit_die;
  int experience_factor;  ///< Of the experience that each level needs, in tenths.
  Talents talents;
};

inline constexpr std::array<Origin, 8> qualities{{
    {.name = "Elite",
     .pitch = "a little good at everything",
     .stats = {{1, 1, 1, 1, 1, 1}},
     .hit_die = 6,
     .experience_factor = 14,
     .talents = {{15, 15, 5, 3, 10, 10, 10, 0}}},
    {.name = "Hefty",
     .pitch = "opens jars, doors and people",
     .stats = {{5, 0, 0, 0, 1, 0}},
     .hit_die = 5,
     .experience_factor = 13,
     .talents = {{20, -5, 10, 2, 10, 5, 5, 0}}},
    {.name = "Mad",
     .pitch = "brilliant, and made of twigs",
     .stats = {{0, 5, 0, 1, 0, 0}},
     .hit_die = 2,
     .experience_factor = 10,
     .talents = {{-5, 5, 5, 2, 20, 5, 5, 0}}},
    {.name = "Wise",
     .pitch = "knows better, goes anyway",
     .stats = {{0, 1, 5, 0, 0, 0}},
     .hit_die = 4,
     .experience_factor = 12,
     .talents = {{-5, 5, 5, 2, 10, 5, 15, 0}}},
    {.name = "Lucky",
     .pitch = "quick hands, a straight shot",
     .stats = {{0, 0, 1, 5, 0, 0}},
     .hit_die = 6,
     .experience_factor = 14,
     .talents = {{5, 20, 15, 2, 10, 15, 10, 0}}},
    {.name = "Healthy",
     .pitch = "hard to kill, slow to learn",
     .stats = {{1, 0, 0, 0, 5, 0}},
     .hit_die = 8,
     .experience_factor = 16,
     .talents = {{10, 5, 5, 2, 10, 10, 5, 0}}},
    {.name = "Sexy",
     .pitch = "never pays full price",
     .stats = {{0, 0, 0, 1, 0, 5}},
     .hit_die = 6,
     .experience_factor = 14,
     .talents = {{5, 5, 20, 2, 10, 5, 5, 0}}},
    {.name = "Alien",
     .pitch = "sees heat, reads the manuals",
     .stats = {{3, 3, -3, 3, 3, -3}},
     .hit_die = 6,
     .experience_factor = 14,
     .talents = {{15, 10, 10, 3, 30, 10, 5, 8}}},
}};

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

struct ClassInfo {
  Origin origin;
  int block;                 ///< Of skills.dat.
  std::optional<Tval> book;  ///< What its skills are learnt from.
  std::array<int, 6> kit;    ///< Positions in invent.dat.
};

inline constexpr EnumArray<Class, ClassInfo, 9> class_table{{{
    {.origin = {.name = "Wrestler",
                .pitch = "huge health, and goes berserk",
                .stats = {{4, -1, -1, 1, 3, -1}},
                .hit_die = 15,
                .experience_factor = 1,
                .talents = {{45, 10, 20, 0, -5, 5, 10, 0, 10}}},
     .block = 0,
     .kit = {17, 40, 71, 69, 120, 97}},
    {.origin = {.name = "Scientist",
                .pitch = "the best tech, and very frail",
                .stats = {{-3, 3, 1, 1, 0, 0}},
                .hit_die = 2,
                .experience_factor = 5,
                .talents = {{15, 20, 20, 2, 10, 10, 10, 0, 10}}},
     .block = 1,
     .book = Tval::tech_manual,
     .kit = {6, 39, 70, 63, 115, 106}},
    {.origin = {.name = "Guru",
                .pitch = "the best prayers",
                .stats = {{-1, -1, 3, -1, 2, 2}},
                .hit_die = 4,
                .experience_factor = 3,
                .talents = {{30, 10, 25, 2, 5, 30, 10, 0, 8}}},
     .block = 3,
     .book = Tval::prayer_book,
     .kit = {11, 39, 70, 63, 116, 110}},
    {.origin = {.name = "Ninja",
                .pitch = "quiet, with terrible criticals",
                .stats = {{2, 1, 2, 3, 0, -1}},
                .hit_die = 10,
                .experience_factor = 1,
                .talents = {{40, 45, 40, 4, 0, 25, 22, 0, 15}}},
     .block = 0,
     .kit = {34, 44, 70, 82, 120, 97}},
    {.origin = {.name = "Soldier",
                .pitch = "guns, and some tech",
                .stats = {{2, 2, 1, 2, 1, 1}},
                .hit_die = 8,
                .experience_factor = 3,
                .talents = {{35, 50, 25, 3, 5, 20, 15, 0, 10}}},
     .block = 2,
     .book = Tval::tech_manual,
     .kit = {48, 53, 76, 65, 115, 106}},
    {.origin = {.name = "Wanderer",
                .pitch = "fists, and some prayers",
                .stats = {{1, -1, 2, 1, 1, 1}},
                .hit_die = 8,
                .experience_factor = 1,
                .talents = {{45, 35, 20, 2, 0, 15, 10, 0, 8}}},
     .block = 4,
     .book = Tval::prayer_book,
     .kit = {11, 39, 70, 63, 116, 110}},
    {.origin = {.name = "Con-Artist",
                .pitch = "the best tricks",
                .stats = {{2, 0, 0, 2, 1, 3}},
                .hit_die = 6,
                .experience_factor = 5,
                .talents = {{30, 30, 25, 2, 0, 15, 10, 0, 13}}},
     .block = 5,
     .book = Tval::trick_manual,
     .kit = {6, 43, 70, 82, 117, 141}},
    {.origin = {.name = "Thief",
                .pitch = "locks, knives and some tricks",
                .stats = {{3, 0, 0, 2, 2, 1}},
                .hit_die = 8,
                .experience_factor = 3,
                .talents = {{30, 30, 25, 3, 0, 15, 15, 0, 15}}},
     .block = 6,
     .book = Tval::trick_manual,
     .kit = {6, 43, 70, 82, 117, 141}},
    {.origin = {.name = "Journalist",
                .pitch = "cheap tech, early",
                .stats = {{0, 3, 0, 2, 0, 0}},
                .hit_die = 6,
                .experience_factor = 2,
                .talents = {{20, 30, 25, 3, 0, 20, 10, 0, 10}}},
     .block = 7,
     .book = Tval::tech_manual,
     .kit = {6, 41, 70, 63, 106, 107}},
}}};

}  // namespace mudlark::dungeon
