#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/dice.hpp"
#include "base/flags.hpp"

// What BOSS's data files hold. docs/dungeon-data.md gives the formats.
namespace mudlark::boss {

/// An object's type, by its number in the files.
enum class Tval : std::uint8_t {
  junk = 1,
  chest,
  coupon,
  corpse,
  power_pack = 9,
  shells,
  nine_mm,
  forty_five,
  spike,
  light = 15,
  automatic = 19,
  gun,
  weapon,
  sporting = 23,
  digger = 25,
  computer = 29,
  boots,
  gloves,
  cloak,
  headgear,
  shield,
  hard_armour,
  soft_armour,
  amulet = 40,
  ring = 45,
  device = 55,
  rod = 60,
  ray_gun = 65,
  floppy = 70,
  second_floppy,
  potion = 75,
  second_potion,
  batteries,
  food = 80,
  thrown = 82,
  grenade = 84,
  tech_manual = 90,
  prayer_book,
  trick_manual,
  cash = 100,
};

constexpr bool is_ammunition(Tval tval) {
  return tval >= Tval::power_pack && tval <= Tval::forty_five;
}
constexpr bool is_gun(Tval tval) { return tval == Tval::automatic || tval == Tval::gun; }

struct Object {
  std::string name;         ///< A template.
  std::uint32_t flags = 0;  ///< Traits, effects, skills or a chest's traps, by tval.
  Tval tval = Tval::junk;
  int subval = 0;
  int cost = 0;
  int weight = 0;  ///< Of one, in tenths of a pound.
  int number = 1;
  int level = 0;
  int p1 = 0;  ///< A trait's amount, nourishment, charges, range or fuel.
  int to_hit = 0;
  int to_damage = 0;
  int ac = 0;
  int to_ac = 0;
  Roll dice;
  char glyph = '~';

  bool operator==(const Object&) const = default;
};

// The enumerators of these three are bit positions.

enum class Habit : std::uint8_t {
  stays_put,
  chases,
  wanders_a_little = 3,
  wanders,
  wanders_a_lot,
  invisible = 16,
  opens_doors,
  passes_walls,
  eats_monsters,
  destroys_items,
  drops_items = 24,
  drops_cash,
  often_drops_one,
  mostly_drops_one,
  drops_1d2,
  drops_2d2,
  drops_4d3,
  boss,
};

enum class Spell : std::uint8_t {
  blink = 4,
  teleport,
  pull,
  wound,
  great_wound,
  paralyse,
  blind,
  confuse,
  scare,
  summon,
  summon_mutant,
  slow,
  drain,
  lightning = 19,
  gas,
  acid,
  frost,
  fire,
};

enum class Nature : std::uint8_t {
  alien,
  creature,
  scum,
  mutant,
  weak_to_frost,
  weak_to_fire,
  weak_to_gas,
  weak_to_acid,
  weak_to_light,
  dissolves,
  robot,
  innocent,
  unshakeable,
  warm,
  full_health,
};

enum class Treasure : std::uint8_t {
  any,
  weapons,
  armour,
  guns,
  food,
  computers,
  alien_gear,
  jewellery,
  books,
};

struct Attack {
  static constexpr int types = 31;
  static constexpr int verbs = 44;

  int type = 1;
  int verb = 1;
  Roll dice;
};

struct Monster {
  std::string name;
  Flags<Habit> habits;
  Flags<Spell> spells;
  int casts_one_in = 0;
  Flags<Nature> nature;
  int sleep = 0;
  int experience = 0;
  int notice_range = 0;
  int ac = 0;
  int speed = 1;
  int breeding = 0;
  Treasure treasure = Treasure::any;
  int intelligence = 0;
  int voice = 0;
  int summons = 0;  ///< A record's position, from 1; or 0 for any monster.
  char glyph = '?';
  Roll hit_dice;
  std::vector<Attack> attacks;
  int level = 0;
};

struct Skill {
  static constexpr int unused = 99;

  std::string name;
  int level = unused;
  int cost = 0;
  int experience = 0;
  int failure = 0;
};

inline constexpr std::size_t skills_in_a_block = 34;
using SkillBlocks = std::array<std::array<Skill, skills_in_a_block>, 8>;

// Two files are Mudlark's own. Each holds sections, by name.

using Words = std::map<std::string, std::vector<std::string>, std::less<>>;

struct Frame {
  std::string caption;
  std::vector<std::string> rows;
};
using Films = std::map<std::string, std::vector<Frame>, std::less<>>;

}  // namespace mudlark::boss
