#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "tools/import/conversion.hpp"

namespace mudlark::tools {
namespace {

using namespace realm;

constexpr int max_points = 1'000'000;
constexpr std::int64_t max_fortune = 1'000'000'000'000'000;

// By bit. Those that the realm has go by its names for them; "-" is of no lasting meaning.
// clang-format off
constexpr Names<20> old_flags{
    "killer", "thief", "frozen", "-", "-", "-", "-", "siteok", "muted", "notitle", "-", "-",
    "nowizlist", "nodelete", "invstart", "-", "-", "-", "-", "-"};
constexpr Names<36> old_preferences{
    "brief", "compact", "noshout", "notell", "showhealth", "showmana", "showmoves", "autoexit",
    "nohassle", "quest", "nosummon", "norepeat", "holylight", "-", "-", "nowiz", "syslog", "syslog",
    "noauction", "nogossip", "nograts", "roomflags", "autoprompt", "cls", "buildwalk", "afk",
    "autoloot", "autogold", "autosplit", "autosac", "autoassist", "automap", "autokey", "autodoor",
    "zoneresets", "verbose"};
// clang-format on
constexpr std::size_t summonable = 10;
constexpr std::size_t has_load_room = 11;
constexpr std::array<std::size_t, 2> colour_level{13, 14};

/// The flags of ours that have the names of the old ones.
template <class Enum>
Flags<Enum> by_name(Conversion& convert, const players::Bits& old,
                    std::span<const std::string_view> old_names,
                    std::span<const std::string_view> names, std::string_view what) {
  Flags<Enum> flags;
  for (std::size_t bit = 0; bit < old.size(); ++bit) {
    if (!old[bit] || (bit < old_names.size() && old_names[bit] == "-")) continue;
    if (bit >= old_names.size()) {
      convert.lose_flag(static_cast<int>(bit), what);
    } else if (const auto ours = position_of(old_names[bit], names)) {
      flags.set(static_cast<Enum>(*ours));
    } else {
      convert.lost.insert(fmt::format("the {} flag {}", what, old_names[bit]));
    }
  }
  return flags;
}

void take_choices(Conversion& convert, const players::Character& old, Player& player) {
  player.flags = by_name<PlayerFlag>(convert, old.flags, old_flags, player_flag_names, "player");
  player.preferences = by_name<Preference>(convert, players::Bits(old.preferences).flip(summonable),
                                           old_preferences, preference_names, "preference");
  // Colour was off unless asked for, so "off" is no choice, and is left to the client.
  if (old.preferences[colour_level[0]] || old.preferences[colour_level[1]])
    player.display.colour = true;
  if (old.rows > 0) player.display.rows = convert.within(old.rows, 5, 255, "a page length");
  if (old.columns > 0) player.display.columns = convert.within(old.columns, 40, 250, "a width");
  player.wimpy = convert.within(old.wimpy, 0, max_points, "a wimpy level");
  if (player.rank != Rank::mortal) player.invisibility = std::clamp(old.invisibility, 0, old.level);
  player.poof_in = convert.as_typed(old.poof_in);
  player.poof_out = convert.as_typed(old.poof_out);
  // tbaMUD gives every new character zone 0, which a mortal must not get on being promoted.
  if (player.rank != Rank::mortal) player.olc_zone = old.olc_zone;
  for (const auto& [word, text] : old.aliases)
    player.aliases.emplace(lowered(convert.plain(word)), convert.plain(text));
}

void take_skills(Conversion& convert, const players::Character& old, Player& player) {
  player.practices = convert.within(old.practices, 0, max_points, "a count of practices");
  if (player.rank != Rank::mortal) {
    // The old servers gave staff every number, whether or not it was a skill's.
    for (const Skill* skill : convert.rules().all_skills()) player.skills[skill->id] = 100;
    return;
  }
  for (const auto& [number, percent] : old.skills) {
    if (const Skill* skill = convert.rules().skill_numbered(convert.spell(number))) {
      player.skills[skill->id] = convert.within(percent, 0, 100, "a skill");
    } else {
      convert.lost.insert(fmt::format("skill {}, which Mudlark lacks", number));
    }
  }
}

void take_conditions(Conversion&, const players::Character& old, Player& player) {
  if (player.rank != Rank::mortal) return;  // Theirs never change.
  const auto take = [&](int value, int& into, PlayerFlag never) {
    if (value >= 0) {
      into = std::min(value, max_condition);
    } else {
      player.flags.set(never);
    }
  };
  take(old.fullness, player.fullness, PlayerFlag::never_hungry);
  take(old.thirst, player.thirst, PlayerFlag::never_thirsty);
  take(old.drunkenness, player.drunkenness, PlayerFlag::never_drunk);
}

void take_adventures(Conversion& convert, const players::Character& old, Player& player) {
  for (const players::Variable& variable : old.variables) {
    player.variables.all.push_back(
        {convert.plain(variable.name), convert.line(variable.value), variable.context});
  }
  player.quest_points = old.quest_points;
  player.quests_done.insert(old.quests_done.begin(), old.quests_done.end());
  if (old.quest != no_vnum) player.quest = {old.quest, std::max(old.quest_counter, 1)};
}

/// Gold, a bank balance or experience.
std::int64_t fortune(Conversion& convert, std::int64_t amount, std::string_view what) {
  const std::int64_t kept = std::clamp<std::int64_t>(amount, 0, max_fortune);
  if (kept != amount)
    convert.lost.insert(fmt::format("{} of {}, which is now {}", what, amount, kept));
  return kept;
}

/// A world with a ruleset of its own is the fork's, so its formulas and scripts may want them.
void take_foreign_tags(Conversion& convert, const players::Character& old, Player& player,
                       CharacterState& body) {
  const Ruleset& rules = convert.rules();
  for (const auto& [tag, value] : old.foreign_tags) {
    const std::optional<int> number = parse_int(trim(value));
    const Race* race =
        iequals(tag, "Race") ? with_old_number(rules.races, number.value_or(-1)) : nullptr;
    const std::optional<Stat> stat = rules.stats.named(tag);
    if (race) {
      player.race = race->id;
    } else if (number && stat && circle::is_own_term(*stat)) {
      body.base[*stat] = convert.within(*number, -max_points, max_points, rules.name_of(*stat));
    } else if (rules.file.empty()) {
      convert.lost.insert(fmt::format("the tag {}, which is not tbaMUD's", tag));
    } else {
      const std::string name = lowered(convert.plain(tag));
      player.variables.set(name, convert.line(trim(value)));
      convert.variables.insert(name);
    }
  }
}

void take_lodging(Conversion& convert, const players::Character& old, Player& player) {
  const Room* start =
      convert.world.landmark(player.rank != Rank::mortal ? Landmark::staff : Landmark::start);
  player.away_from = start ? start->vnum() : convert.rules().landmarks[ordinal(Landmark::start)];
  if (old.load_room >= 0) player.away_from = old.load_room;
  if (old.load_room >= 0 && old.flags[has_load_room]) player.load_room = old.load_room;
  if (convert.world.lib().settings.rules.paid_rent) {
    player.rent_per_day = old.rent_per_day;
  } else if (old.rent_per_day > 0) {
    convert.lost.insert("the rent owed, since this world's is free");
  }
}

Player player_from(Conversion& convert, const players::Character& old) {
  Player player;
  player.character_class = with_old_number(convert.rules().classes, old.character_class)->id;
  player.rank = convert.rules().levels.rank_at(old.level);
  player.title = convert.as_typed(old.title);
  player.description = convert.prose_as_typed(old.description);
  player.born = old.born;
  player.played = std::max(old.played, 0ms);
  player.last_seen = old.last_saved;
  player.last_address = convert.plain(old.host);
  player.bank = fortune(convert, old.bank, "a bank balance");
  for (const auto take :
       {take_choices, take_skills, take_conditions, take_adventures, take_lodging})
    take(convert, old, player);
  return player;
}

void take_body(Conversion& convert, const players::Character& old, CharacterState& body) {
  body.own_name = proper_name(old.name);
  body.sex = static_cast<Sex>(old.sex);
  body.level = old.level;
  body.alignment = convert.within(old.alignment, -1000, 1000, "an alignment");
  body.gold = fortune(convert, old.gold, "a purse");
  body.experience = fortune(convert, old.experience, "experience");
  body.base_percentile = convert.within(old.percentile, 0, 100, "a strength percentile");
  using enum Stat;
  // clang-format off
  const auto stats = std::to_array<std::pair<Stat, int>>({
      {strength, old.strength}, {intelligence, old.intelligence}, {wisdom, old.wisdom},
      {dexterity, old.dexterity}, {constitution, old.constitution}, {charisma, old.charisma},
      {health, old.health.max}, {mana, old.mana.max}, {moves, old.moves.max},
      {height, old.height}, {weight, old.weight}, {armour, old.armour}, {hit_roll, old.hit_roll},
      {damage_roll, old.damage_roll}, {save_paralysis, old.saves[0]}, {save_rod, old.saves[1]},
      {save_petrify, old.saves[2]}, {save_breath, old.saves[3]}, {save_spell, old.saves[4]}});
  // clang-format on
  for (const auto& [stat, amount] : stats)
    body.base[stat] =
        convert.within(amount, -max_points, max_points, convert.rules().name_of(stat));
  // The old servers brought the dead and the dying back with one hit point.
  body.health = std::clamp(old.health.now, 1, max_points);
  body.mana = std::clamp(old.mana.now, 0, max_points);
  body.moves = std::clamp(old.moves.now, 0, max_points);
}

/// Being in a group, charmed or hidden does not outlast a visit.
Flags<AffectFlag> lasting(Conversion& convert, const players::Bits& old) {
  Flags<AffectFlag> flags = convert.affects(old);
  for (const AffectFlag passing : {AffectFlag::group, AffectFlag::charm, AffectFlag::hide})
    flags.clear(passing);
  return flags;
}

void take_affects(Conversion& convert, const players::Character& old, CharacterState& body) {
  Flags<AffectFlag> of_spells;
  for (const players::Affect& affect : old.affects) {
    const int spell = convert.spell(affect.spell);
    const Skill* skill = convert.rules().skill_numbered(spell);
    if (!skill) {
      convert.lost.insert(fmt::format("the effect of spell {}, which Mudlark lacks", spell));
    } else if (const auto apply = convert.apply(affect.modifier)) {
      const int hours = std::clamp(affect.hours, Affect::for_ever, 30'000);
      body.affects.push_back({skill->id, hours, *apply, lasting(convert, affect.flags)});
      of_spells |= body.affects.back().flags;
    }
  }
  const Flags<AffectFlag> own = lasting(convert, old.affected).without(of_spells);
  if (!own.empty()) body.affects.push_back({.hours = Affect::for_ever, .flags = own});
}

}  // namespace

StoredCharacter convert_character(Conversion& convert, const players::Character& old) {
  Player player = player_from(convert, old);
  CharacterState body;
  take_body(convert, old, body);
  take_affects(convert, old, body);
  take_foreign_tags(convert, old, player, body);
  // By way of the world, so that each item keeps only how it differs from its record.
  const Character& character = restore_character(
      convert.world, {body, player, convert_items(convert, old.belongings), {body, player}});
  StoredCharacter stored = to_stored(character);
  stored.volatiles.condition = player;
  convert.world.destroy(character);
  convert.world.end_turn();
  convert.lost.insert(old.unread.begin(), old.unread.end());
  return stored;
}

}  // namespace mudlark::tools
