#include "realm/staff/settable_fields.hpp"

#include <algorithm>

#include "realm/actions/figures.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/walking.hpp"
#include "session/session.hpp"

namespace mudlark::realm {
namespace {

constexpr int plenty = 1'000'000'000;
constexpr int max_points = 30'000;
constexpr std::size_t longest_set_text = 200;

/// What the value must be, if it was not that: "runs from 3 to 25".
using Objection = std::optional<std::string>;

struct SettableField {
  std::string_view name;
  bool is_for_players = false;
  Rank least = Rank::immortal;  ///< The rank that may set it.
  Objection (*set)(const Call&, const Character&);
};

// These store a value that has been checked.

template <Stat Which>
void set_base(const Character& character, int value) {
  edit(character)->base[Which] = value;
}

template <auto Member>
void set_own(const Character& character, int value) {
  (*edit(character)).*Member = static_cast<std::remove_cvref_t<decltype(character.*Member)>>(value);
}

template <auto Member>
void set_players(const Character& character, int value) {
  (*edit_player(character)).*Member =
      static_cast<std::remove_cvref_t<decltype((*character.player).*Member)>>(value);
}

template <PlayerFlag Which>
void set_flag(const Character& character, int value) {
  edit_player(character)->flags.set(Which, value != 0);
}

template <Preference Which>
void set_preference(const Character& character, int value) {
  edit_player(character)->preferences.set(Which, value != 0);
}

template <auto Member>
void set_display(const Character& character, int value) {
  edit_player(character)->display.*Member = value;
  if (Session* session = character.session()) session->client().chosen = character.player->display;
}

void set_age(const Character& character, int years) {
  edit_player(character)->born -= game_year * (years - age_in_years(character));
}

// These read a value from the call, and store it.

Objection outside(const std::optional<int>& value, int min, int max) {
  return value >= min && value <= max ? Objection() : fmt::format("runs from {} to {}", min, max);
}

template <int Min, int Max, auto Store>
Objection number_field(const Call& call, const Character& victim) {
  const auto value = parse_int(call.rest());
  if (auto objection = outside(value, Min, Max)) return objection;
  Store(victim, *value);
  return std::nullopt;
}

template <auto& Choices, auto Store>
Objection choice_field(const Call& call, const Character& victim) {
  const auto choice = find_abbreviation(call.rest(), Choices);
  if (!choice) return "is one of: " + join(Choices, ", ");
  Store(victim, static_cast<int>(*choice));
  return std::nullopt;
}

template <auto Store>
Objection switch_field(const Call& call, const Character& victim) {
  const std::optional<bool> is_on = parse_switch(call.rest());
  if (!is_on) return "is one of: off, on";
  Store(victim, *is_on ? 1 : 0);
  return std::nullopt;
}

template <auto Member>
Objection text_field(const Call& call, const Character& victim) {
  if (call.rest().size() > longest_set_text)
    return fmt::format("is at most {} bytes", longest_set_text);
  (*edit_player(victim)).*Member = call.rest();
  return std::nullopt;
}

template <auto Member, PlayerFlag Never>
Objection condition_field(const Call& call, const Character& victim) {
  const bool is_off = iequals(call.rest(), "off");
  const auto value = is_off ? 0 : parse_int(call.rest());
  if (const auto objection = outside(value, 0, max_condition)) return *objection + ", or is off";
  set_flag<Never>(victim, is_off);
  set_players<Member>(victim, *value);
  return std::nullopt;
}

Objection invisibility_field(const Call& call, const Character& victim) {
  const auto level = parse_int(call.rest());
  if (auto objection = outside(level, 0, victim.is_staff() ? victim.level : 0)) return objection;
  edit_player(victim)->invisibility = *level;
  return std::nullopt;
}

Objection level_field(const Call& call, const Character& victim) {
  const auto level = parse_int(call.rest());
  if (auto objection =
          outside(level, 1, victim.player ? call.actor.command_level() : call.world.levels().top()))
    return objection;
  victim.player ? set_level(victim, *level) : set_own<&Character::level>(victim, *level);
  return std::nullopt;
}

template <class Kind>
Objection choose_class_or_race(const Character& victim, std::string Player::* member,
                               const Kind* chosen, const std::vector<Kind>& all) {
  if (!chosen) {
    std::vector<std::string_view> names;
    std::ranges::transform(all, std::back_inserter(names), &Kind::name);
    return all.empty() ? "is not in this game" : "is one of: " + join(names, ", ");
  }
  (*edit_player(victim)).*member = chosen->id;
  edit(victim);  // A race counts towards the totals.
  return std::nullopt;
}

Objection class_field(const Call& call, const Character& victim) {
  const Ruleset& rules = call.world.ruleset();
  return choose_class_or_race(victim, &Player::character_class, rules.class_named(call.rest()),
                              rules.classes);
}

Objection race_field(const Call& call, const Character& victim) {
  const Ruleset& rules = call.world.ruleset();
  return choose_class_or_race(victim, &Player::race, rules.race_named(call.rest()), rules.races);
}

const Room* room_given(const Call& call) {
  return call.world.room(parse_int(call.rest()).value_or(no_vnum));
}

Objection load_room_field(const Call& call, const Character& victim) {
  const Room* room = room_given(call);
  if (!room && !iequals(call.rest(), "off")) return "is the vnum of a room, or off";
  edit_player(victim)->load_room = room ? room->vnum() : no_vnum;
  return std::nullopt;
}

Objection olc_field(const Call& call, const Character& victim) {
  // tbaMUD's files have these numbers for the editors of help and of socials.
  constexpr Names<7> words{"off", "all", "*", "hedit", "help", "aedit", "socials"};
  constexpr std::array<Vnum, words.size()> meanings{no_vnum, every_zone, every_zone, 888,
                                                    888,     999,        999};
  const auto word = position_of(call.rest(), words);
  const std::optional<Vnum> zone = word ? meanings.at(*word) : parse_int(call.rest());
  if (!zone) return "is the number of a zone, or all, hedit, aedit or off";
  edit_player(victim)->olc_zone = *zone;
  return std::nullopt;
}

Objection room_field(const Call& call, const Character& victim) {
  const Room* room = room_given(call);
  if (!room) return "is the vnum of a room";
  if (victim.room) {
    transport(call.world, victim, *room, "$n is plucked away.", "$n is set down here.");
  } else {
    edit_player(victim)->away_from = room->vnum();
  }
  return std::nullopt;
}

/// It adds a quest to those that are done, or takes it out.
Objection quest_history_field(const Call& call, const Character& victim) {
  const Vnum quest = parse_int(call.rest()).value_or(no_vnum);
  if (!call.world.lib().quests.find(quest)) return "takes the vnum of a quest";
  const auto player = edit_player(victim);
  if (player->quests_done.erase(quest) == 0) player->quests_done.insert(quest);
  call.reply("Quest {} now counts as {}.", quest,
             player->quests_done.contains(quest) ? "done" : "not done");
  return std::nullopt;
}

Objection variable_field(const Call& call, const Character& victim) {
  std::string_view rest = call.rest();
  const std::string_view name = take_word(rest);
  if (trim(rest).empty()) return "takes a name and a value";
  edit_player(victim)->variables.set(name, std::string(trim(rest)));
  return std::nullopt;
}

/// The first that a word abbreviates is meant. The levels are tbaMUD's.
constexpr auto settable_fields = std::to_array<SettableField>({
    {.name = "hit", .set = number_field<-9, max_points, set_own<&Character::health>>},
    {.name = "mana", .set = number_field<0, max_points, set_own<&Character::mana>>},
    {.name = "move", .set = number_field<0, max_points, set_own<&Character::moves>>},
    {.name = "maxhit", .set = number_field<1, max_points, set_base<Stat::health>>},
    {.name = "maxmana", .set = number_field<0, max_points, set_base<Stat::mana>>},
    {.name = "maxmove", .set = number_field<0, max_points, set_base<Stat::moves>>},
    {.name = "str", .set = number_field<3, 25, set_base<Stat::strength>>},
    {.name = "stradd", .set = number_field<0, 100, set_own<&Character::base_percentile>>},
    {.name = "dex", .set = number_field<3, 25, set_base<Stat::dexterity>>},
    {.name = "int", .set = number_field<3, 25, set_base<Stat::intelligence>>},
    {.name = "wis", .set = number_field<3, 25, set_base<Stat::wisdom>>},
    {.name = "con", .set = number_field<3, 25, set_base<Stat::constitution>>},
    {.name = "cha", .set = number_field<3, 25, set_base<Stat::charisma>>},
    {.name = "ac", .set = number_field<-100, 100, set_base<Stat::armour>>},
    {.name = "hitroll", .set = number_field<-50, 50, set_base<Stat::hit_roll>>},
    {.name = "damroll", .set = number_field<-50, 100, set_base<Stat::damage_roll>>},
    {.name = "savespell", .set = number_field<-100, 100, set_base<Stat::save_spell>>},
    {.name = "savepara", .set = number_field<-100, 100, set_base<Stat::save_paralysis>>},
    {.name = "saverod", .set = number_field<-100, 100, set_base<Stat::save_rod>>},
    {.name = "align", .set = number_field<-1000, 1000, set_own<&Character::alignment>>},
    {.name = "gold", .set = number_field<0, plenty, set_own<&Character::gold>>},
    {.name = "exp",
     .least = Rank::god,
     .set = number_field<0, plenty, set_own<&Character::experience>>},
    {.name = "sex", .least = Rank::god, .set = choice_field<sex_names, set_own<&Character::sex>>},
    {.name = "class", .is_for_players = true, .set = class_field},
    {.name = "race", .is_for_players = true, .set = race_field},
    {.name = "bank",
     .is_for_players = true,
     .set = number_field<0, plenty, set_players<&Player::bank>>},
    {.name = "practices",
     .is_for_players = true,
     .least = Rank::god,
     .set = number_field<0, 1000, set_players<&Player::practices>>},
    {.name = "hunger",
     .is_for_players = true,
     .set = condition_field<&Player::fullness, PlayerFlag::never_hungry>},
    {.name = "thirst",
     .is_for_players = true,
     .set = condition_field<&Player::thirst, PlayerFlag::never_thirsty>},
    {.name = "drunk",
     .is_for_players = true,
     .set = condition_field<&Player::drunkenness, PlayerFlag::never_drunk>},
    {.name = "killer",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_flag<PlayerFlag::killer>>},
    {.name = "thief",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_flag<PlayerFlag::thief>>},
    {.name = "afk", .is_for_players = true, .set = switch_field<set_preference<Preference::afk>>},
    {.name = "age",
     .is_for_players = true,
     .least = Rank::god,
     .set = number_field<2, 200, set_age>},
    {.name = "brief",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_preference<Preference::brief>>},
    {.name = "color",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_display<&Display::colour>>},
    {.name = "height", .set = number_field<1, 1000, set_base<Stat::height>>},
    {.name = "hitpoints", .set = number_field<-9, max_points, set_own<&Character::health>>},
    {.name = "invis", .is_for_players = true, .least = Rank::god, .set = invisibility_field},
    {.name = "invstart",
     .is_for_players = true,
     .set = switch_field<set_flag<PlayerFlag::starts_invisible>>},
    {.name = "level", .least = Rank::greater_god, .set = level_field},
    {.name = "loadroom", .is_for_players = true, .set = load_room_field},
    {.name = "nodelete",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_flag<PlayerFlag::no_delete>>},
    {.name = "nohassle",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_preference<Preference::no_hassle>>},
    {.name = "nosummon",
     .is_for_players = true,
     .set = switch_field<set_preference<Preference::no_summon>>},
    {.name = "nowizlist",
     .is_for_players = true,
     .least = Rank::greater_god,
     .set = switch_field<set_flag<PlayerFlag::no_wizlist>>},
    {.name = "olc", .is_for_players = true, .least = Rank::greater_god, .set = olc_field},
    {.name = "poofin", .is_for_players = true, .set = text_field<&Player::poof_in>},
    {.name = "poofout", .is_for_players = true, .set = text_field<&Player::poof_out>},
    {.name = "quest",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_preference<Preference::questing>>},
    {.name = "questhistory",
     .is_for_players = true,
     .least = Rank::god,
     .set = quest_history_field},
    {.name = "questpoints",
     .is_for_players = true,
     .least = Rank::god,
     .set = number_field<0, plenty, set_players<&Player::quest_points>>},
    {.name = "room", .set = room_field},
    {.name = "screenwidth",
     .is_for_players = true,
     .least = Rank::god,
     .set = number_field<40, 200, set_display<&Display::columns>>},
    {.name = "showvnums",
     .is_for_players = true,
     .set = switch_field<set_preference<Preference::room_flags>>},
    {.name = "siteok",
     .is_for_players = true,
     .least = Rank::god,
     .set = switch_field<set_flag<PlayerFlag::site_ok>>},
    {.name = "title",
     .is_for_players = true,
     .least = Rank::god,
     .set = text_field<&Player::title>},
    {.name = "variable", .is_for_players = true, .least = Rank::greater_god, .set = variable_field},
    {.name = "weight", .set = number_field<1, 1000, set_base<Stat::weight>>},
});

}  // namespace

std::optional<bool> parse_switch(std::string_view word) {
  const auto position = position_of(word, Names<4>{"off", "on", "no", "yes"});
  return position ? std::optional(*position % 2 == 1) : std::nullopt;
}

void set_field(Call& call, const Character& victim) {
  std::vector<std::string_view> names;
  std::ranges::transform(settable_fields, std::back_inserter(names), &SettableField::name);
  const auto which = find_abbreviation(call.raw_word(), names);
  if (!which)
    return call.reply("You can set: {}; and name, password, frozen and deleted.",
                      join(names, ", "));
  const SettableField& field = settable_fields.at(*which);
  if (field.is_for_players && victim.is_mob()) return call.reply("Only players have that.");
  if (call.actor.command_rank() < field.least) return call.reply("You may not set that.");
  if (const Objection objection = field.set(call, victim))
    return call.reply("{} {}.", field.name, *objection);
  update_position(victim);
  call.reply("{}'s {} is now {}.", victim.name(), field.name,
             call.rest().empty() ? "blank" : call.rest());
}

}  // namespace mudlark::realm
