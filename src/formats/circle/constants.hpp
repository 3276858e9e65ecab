#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "base/flags.hpp"

// The enums of a world file, with their ids. Each enumerator has its number in stock files, and its
// id at the same position of the table that follows it. A ruleset may renumber them and add to
// them, so their names are asked of that.
namespace mudlark::circle {

using Vnum = int;
constexpr Vnum no_vnum = -1;

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

/// Darkover's differs from Circle's only in zone files. CircleMUD 2.20's has the same layout as
/// Circle's, with other meanings.
enum class Dialect : std::uint8_t { circle, tba, darkover, circle220 };
inline constexpr Names<4> dialect_names{"circle", "tba", "darkover", "circle220"};

// clang-format off
enum class Direction : std::uint8_t {
  north, east, south, west, up, down, northwest, northeast, southeast, southwest };
inline constexpr Names<10> direction_names{
  "north", "east", "south", "west", "up", "down",
  "northwest", "northeast", "southeast", "southwest"};
inline constexpr auto directions = enumerators<Direction, 10>();

enum class Sector : std::uint8_t {
  inside, city, field, forest, hills, mountain, shallows, deep_water, air, underwater };
inline constexpr Names<10> sector_names{
  "inside", "city", "field", "forest", "hills", "mountain", "shallows", "deep water", "air",
  "underwater"};

enum class RoomFlag : std::uint8_t {
  dark, death, no_mob, indoors, peaceful, soundproof, no_track, no_magic, tunnel, private_room,
  god_room, house, house_crash, atrium, olc, mark, world_map };
inline constexpr Names<17> room_flag_names{
  "dark", "death", "no-mob", "indoors", "peaceful", "soundproof", "no-track", "no-magic", "tunnel",
  "private", "god-room", "house", "house-crash", "atrium", "olc", "mark", "world-map"};

enum class ZoneFlag : std::uint8_t {
  closed, no_immortals, quest, grid, no_building, no_teleport, world_map };
inline constexpr Names<7> zone_flag_names{
  "closed", "no-immortals", "quest", "grid", "no-building", "no-teleport", "world-map"};

enum class MobFlag : std::uint8_t {
  special, sentinel, scavenger, is_mob, aware, aggressive, stay_zone, wimpy, attacks_evil,
  attacks_good, attacks_neutral, memory, helper, no_charm, no_summon, no_sleep, no_bash, no_blind,
  no_kill };
inline constexpr Names<19> mob_flag_names{
  "special", "sentinel", "scavenger", "mob", "aware", "aggressive", "stay-zone", "wimpy",
  "attacks-evil", "attacks-good", "attacks-neutral", "memory", "helper", "no-charm", "no-summon",
  "no-sleep", "no-bash", "no-blind", "no-kill"};

/// Numbered as in tbaMUD, which is one higher than in CircleMUD.
enum class AffectFlag : std::uint8_t {
  blind = 1, invisible, detect_alignment, detect_invisible, detect_magic, sense_life, waterwalk,
  sanctuary, group, curse, infravision, poison, protect_evil, protect_good, sleep, no_track, flying,
  water_breathing, sneak, hide, charm = 22 };
inline constexpr Names<23> affect_flag_names{
  "", "blind", "invisible", "detect-alignment", "detect-invisible", "detect-magic", "sense-life",
  "waterwalk", "sanctuary", "group", "curse", "infravision", "poison", "protect-evil",
  "protect-good", "sleep", "no-track", "flying", "water-breathing", "sneak", "hide", "", "charm"};

enum class Position : std::uint8_t {
  dead, dying, incapacitated, stunned, sleeping, resting, sitting, fighting, standing };
inline constexpr Names<9> position_names{
  "dead", "mortally wounded", "incapacitated", "stunned", "sleeping", "resting", "sitting",
  "fighting", "standing"};

enum class Sex : std::uint8_t { neutral, male, female };
inline constexpr Names<3> sex_names{"neutral", "male", "female"};



enum class Attack : std::uint8_t {
  hit, sting, whip, slash, bite, bludgeon, crush, pound, claw, maul, thrash, pierce, blast, punch,
  stab };
inline constexpr Names<15> attack_names{
  "hit", "sting", "whip", "slash", "bite", "bludgeon", "crush", "pound", "claw", "maul", "thrash",
  "pierce", "blast", "punch", "stab"};

enum class ItemType : std::uint8_t {
  undefined, light, scroll, wand, staff, weapon, fire_weapon, missile, treasure, armour, potion,
  worn, other, trash, trap, container, note, drink, key, food, money, pen, boat, fountain };
/// As shop files spell them.
inline constexpr Names<24> item_type_names{
  "undefined", "light", "scroll", "wand", "staff", "weapon", "fire weapon", "missile", "treasure",
  "armor", "potion", "worn", "other", "trash", "trap", "container", "note", "liq container", "key",
  "food", "money", "pen", "boat", "fountain"};

enum class ItemFlag : std::uint8_t {
  glow, hum, no_rent, no_donate, no_invisible, invisible, magic, no_drop, bless, anti_good,
  anti_evil, anti_neutral, no_sell = 16, quest };
/// As shop expressions spell them.
inline constexpr Names<18> item_flag_names{
  "glow", "hum", "no_rent", "no_donate", "no_invis", "invisible", "magic", "no_drop", "bless",
  "anti_good", "anti_evil", "anti_neutral", "anti_mage", "anti_cleric", "anti_thief",
  "anti_warrior", "no_sell", "quest_item"};

enum class WearFlag : std::uint8_t {
  take, finger, neck, body, head, legs, feet, hands, arms, shield, about, waist, wrist, wield, hold,
  trinket, jewelry };
inline constexpr Names<17> wear_flag_names{
  "take", "finger", "neck", "body", "head", "legs", "feet", "hands", "arms", "shield", "about",
  "waist", "wrist", "wield", "hold", "trinket", "jewelry"};

enum class Slot : std::uint8_t {
  light, right_finger, left_finger, neck, second_neck, body, head, legs, feet, hands, arms, shield,
  about, waist, right_wrist, left_wrist, wield, hold, trinket, jewelry };
inline constexpr Names<20> slot_names{
  "light", "right finger", "left finger", "neck", "second neck", "body", "head", "legs", "feet",
  "hands", "arms", "shield", "about", "waist", "right wrist", "left wrist", "wield", "hold",
  "trinket", "jewelry"};
/// By their numbers in a Darkover zone.
inline constexpr std::array darkover_slots{
  Slot::light, Slot::right_finger, Slot::left_finger, Slot::neck, Slot::body, Slot::head,
  Slot::legs, Slot::feet, Slot::hands, Slot::trinket, Slot::shield, Slot::about, Slot::waist,
  Slot::jewelry, Slot::wield, Slot::hold, Slot::right_wrist, Slot::left_wrist};

/// What an apply or an affect changes.
enum class Stat : std::uint8_t {
  none, strength, dexterity, intelligence, wisdom, constitution, charisma, character_class, level, age,
  weight, height, mana, health, moves, gold, experience, armour, hit_roll, damage_roll,
  save_paralysis, save_rod, save_petrify, save_breath, save_spell };
inline constexpr Names<25> stat_names{
  "none", "strength", "dexterity", "intelligence", "wisdom", "constitution", "charisma", "class",
  "level", "age", "weight", "height", "mana", "health", "moves", "gold", "experience", "armour",
  "hitroll", "damroll", "save-paralysis", "save-rod", "save-petrify", "save-breath", "save-spell"};

enum class Liquid : std::uint8_t { water, slime = 9 };
inline constexpr Names<16> liquid_names{
  "water", "beer", "wine", "ale", "dark ale", "whisky", "lemonade", "firebreather",
  "local speciality", "slime", "milk", "tea", "coffee", "blood", "salt water", "clear water"};

enum class ContainerFlag : std::uint8_t { closeable, pickproof, closed, locked };

enum class ShopFlag : std::uint8_t { will_fight, banks, unlimited_cash };
inline constexpr Names<3> shop_flag_names{"will-fight", "banks", "unlimited-cash"};
/// The rest are named after a class or a race.
enum class ShopRefusal : std::uint8_t { good, evil, neutral };
inline constexpr Names<7> shop_refusal_names{
  "good", "evil", "neutral", "mage", "cleric", "thief", "warrior"};

constexpr bool is_diagonal(Direction direction) {
  return direction >= Direction::northwest && direction <= Direction::southwest;
}

/// Only the ruleset knows the opposite of a direction that it adds, so here that is itself.
constexpr Direction opposite(Direction direction) {
  using enum Direction;
  constexpr std::array back{
    south, west, north, east, down, up, southeast, southwest, northwest, northeast};
  return ordinal(direction) < back.size() ? back.at(ordinal(direction)) : direction;
}
// clang-format on

constexpr std::string_view name_of(Position value) { return position_names.at(ordinal(value)); }
constexpr std::string_view name_of(Sex value) { return sex_names.at(ordinal(value)); }

/// Identify is 52 in tbaMUD's files; it is always this once loaded.
constexpr int identify_spell = 201;

/// A ruleset's own term has this value, plus its number in the files.
constexpr int first_own_term = 32;
constexpr int max_term_number = 159;
constexpr std::size_t term_capacity = first_own_term + max_term_number + 1;

template <class Enum>
constexpr bool is_own_term(Enum value) {
  return ordinal(value) >= first_own_term;
}

template <class Enum, class... Listed>
concept Among = (std::same_as<Enum, Listed> || ...);
template <class Enum>
concept InFlagSets = Among<Enum, RoomFlag, ZoneFlag, MobFlag, AffectFlag, ItemFlag, WearFlag,
                           ItemType, Slot, ShopRefusal>;

}  // namespace mudlark::circle

namespace mudlark {
template <circle::InFlagSets Enum>
inline constexpr std::size_t flag_capacity<Enum> = circle::term_capacity;
}
