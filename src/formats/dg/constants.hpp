#pragma once

#include "formats/circle/records.hpp"

// The words of DG Scripts. Worlds compare against these spellings, so they are tbaMUD's.
namespace mudlark::dg {

using circle::Names;

/// The longest line, and the longest text that a script may make.
constexpr std::size_t max_text_bytes = 4096;

/// What fires a trigger. A bit means different things on a mob, an object and a room.
// clang-format off
enum class TriggerType : std::uint8_t {
  global, random, command, speech, act, death, greet, greet_all, entry, receive, fight,
  hit_percent, bribe, load, memory, cast, leave, door, consume, time, damage,
  timer = death, get = greet, drop = greet_all, give = entry, wear = receive, remove = hit_percent,
  reset = death, enter = greet, login = consume };

/// By kind of owner. A bit that does nothing on that kind has no name.
inline constexpr std::array<Names<21>, 3> trigger_type_names{{
  {"global", "random", "command", "speech", "act", "death", "greet", "greet-all", "entry",
   "receive", "fight", "hit-percent", "bribe", "load", "memory", "cast", "leave", "door", "",
   "time", "damage"},
  {"global", "random", "command", "", "", "timer", "get", "drop", "give", "wear", "", "remove", "",
   "load", "", "cast", "leave", "", "consume", "time", ""},
  {"global", "random", "command", "speech", "", "reset", "enter", "drop", "", "", "", "", "", "",
   "", "cast", "leave", "door", "login", "time", ""}}};
inline constexpr Names<3> owner_names{"mob", "object", "room"};

// Each of these is in the order of the enumeration of the same name in circle/constants.hpp.

inline constexpr Names<18> slot_names{
  "light", "rfinger", "lfinger", "neck1", "neck2", "body", "head", "legs", "feet", "hands", "arms",
  "shield", "about", "waist", "rwrist", "lwrist", "wield", "hold"};
inline constexpr Names<10> sector_names{
  "Inside", "City", "Field", "Forest", "Hills", "Mountains", "Water (Swim)", "Water (No Swim)",
  "In Flight", "Underwater"};
inline constexpr Names<17> room_flag_names{
  "dark", "death", "no_mob", "indoors", "peaceful", "soundproof", "no_track", "no_magic", "tunnel",
  "private", "godroom", "house", "hcrsh", "atrium", "olc", "*", "worldmap"};
inline constexpr Names<19> mob_flag_names{
  "spec", "sentinel", "scavenger", "isnpc", "aware", "aggr", "stay-zone", "wimpy", "aggr_evil",
  "aggr_good", "aggr_neutral", "memory", "helper", "no_charm", "no_summn", "no_sleep", "no_bash",
  "no_blind", "no_kill"};
inline constexpr Names<23> affect_flag_names{
  "", "blind", "invis", "det-align", "det-invis", "det-magic", "sense-life", "watwalk", "sanct",
  "group", "curse", "infra", "poison", "prot-evil", "prot-good", "sleep", "no_track", "flying",
  "scuba", "sneak", "hide", "", "charm"};
inline constexpr Names<25> stat_names{
  "none", "str", "dex", "int", "wis", "con", "cha", "class", "level", "age", "char_weight",
  "char_height", "maxmana", "maxhit", "maxmove", "gold", "exp", "armor", "hitroll", "damroll",
  "saving_para", "saving_rod", "saving_petri", "saving_breath", "saving_spell"};
// clang-format on

inline Flags<TriggerType> trigger_types_of(const circle::TriggerRecord& trigger) {
  return Flags<TriggerType>::from_bits(trigger.types);
}

}  // namespace mudlark::dg
