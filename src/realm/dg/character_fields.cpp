#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/act.hpp"
#include "realm/actions/levels.hpp"
#include "realm/actions/looking.hpp"
#include "realm/actions/naming.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/actions/skills.hpp"
#include "realm/combat/fight.hpp"
#include "realm/combat/melee.hpp"
#include "realm/dg/fields.hpp"

// The fields of a player or a mob.
namespace mudlark::realm {
namespace {

using std::string;
using std::to_string;

constexpr int max_points = 1'000'000'000;
constexpr int max_experience_at_once = 1000;
constexpr std::size_t longest_title = 80;
constexpr int never_changes = -1;  ///< As a fullness, a thirst or a drunkenness.

/// What a number becomes when the argument is added to it.
template <class Number>
Number plus_argument(const FieldQuery& query, Number number, std::int64_t min = 0,
                     std::int64_t max = max_points) {
  return static_cast<Number>(std::clamp(std::int64_t{number} + query.amount(), min, max));
}

template <auto Member, std::int64_t Most = max_points>
string points(const FieldQuery& query, const Character& who) {
  if (!query.argument.empty()) (*edit(who)).*Member = plus_argument(query, who.*Member, 0, Most);
  return to_string(who.*Member);
}

/// It can lay someone low, but only `%damage%` kills.
string health(const FieldQuery& query, const Character& who) {
  constexpr int min_health = -10;
  if (!query.argument.empty()) {
    edit(who)->health = plus_argument(query, who.health, min_health);
    if (!who.is_dying) update_position(who);
  }
  return to_string(who.health);
}

string alignment(const FieldQuery& query, const Character& who) {
  if (!query.argument.empty()) edit(who)->alignment = std::clamp(query.amount(), -1000, 1000);
  return to_string(who.alignment);
}

template <Stat Which, int Least = -30'000, int Most = 30'000>
string base_stat(const FieldQuery& query, const Character& who) {
  if (!query.argument.empty())
    edit(who)->base[Which] = plus_argument(query, who.base[Which], Least, Most);
  return to_string(who.stat(Which));
}

template <Stat Which>
string ability(const FieldQuery& query, const Character& who) {
  return who.is_mob() || who.rank() >= Rank::greater_god ? base_stat<Which, 3, 25>(query, who)
                                                         : base_stat<Which, 3, 18>(query, who);
}

string percentile(const FieldQuery& query, const Character& who) {
  if (who.stat(Stat::strength) < 18) return {};
  if (!query.argument.empty())
    edit(who)->base_percentile = plus_argument(query, who.base_percentile, 0, 100);
  return to_string(who.percentile());
}

string experience(const FieldQuery& query, const Character& who) {
  gain_experience(who, std::min(query.amount(), max_experience_at_once));
  return to_string(who.experience);
}

/// No script makes or unmakes staff.
string level_of(const FieldQuery& query, const Character& who) {
  constexpr int highest_mob_level = 1000;
  if (query.argument.empty()) return to_string(who.level);
  if (!who.is_staff())
    edit(who)->level = std::clamp(
        query.amount(), 1, who.player ? query.world.levels().last_mortal() : highest_mob_level);
  return {};
}

template <auto Member>
string players_count(const FieldQuery& query, const Character& who) {
  if (!who.player) return "0";
  if (!query.argument.empty())
    (*edit_player(who)).*Member = plus_argument(query, (*who.player).*Member);
  return to_string((*who.player).*Member);
}

template <auto Member>
string condition(const FieldQuery& query, const Character& who) {
  if (!who.player) return "0";
  if (!query.argument.empty())
    (*edit_player(who)).*Member = std::clamp(query.amount(), never_changes, max_condition);
  return to_string((*who.player).*Member);
}

template <PlayerFlag Which>
string player_flag(const FieldQuery& query, const Character& who) {
  const bool on = iequals(query.argument, "on");
  if (who.player && (on || iequals(query.argument, "off"))) {
    edit_player(who)->flags.set(Which, on);
  }
  return truth(who.has(Which));
}

string position(const FieldQuery& query, const Character& who) {
  const auto chosen = find_abbreviation(query.argument, position_names);
  if (chosen >= ordinal(Position::sleeping) && who.position >= Position::sleeping) {
    edit(who)->position = static_cast<Position>(*chosen);
    if (who.position == Position::sleeping) stop_fighting(who);
    if (who.position >= Position::fighting)
      edit(who)->position = who.opponent ? Position::fighting : Position::standing;
  }
  return capitalised(name_of(who.position));
}

string title(const FieldQuery& query, const Character& who) {
  if (!who.player) return {};
  if (!query.argument.empty()) {
    edit_player(who)->title = printable(unescape_percent(cut_to(query.argument, longest_title)));
  }
  return escape_percent(as_shown(query.world, who.player->title));
}

string class_field(const FieldQuery& query, const Character& who) {
  if (!who.player) return {};
  if (query.argument.empty()) return who.character_class().script_name;
  const CharacterClass* chosen = who.ruleset().class_named(query.argument);
  if (chosen) edit_player(who)->character_class = chosen->id;
  return truth(chosen != nullptr);
}

/// Worlds with no races keep a variable of this name.
string race_field(const FieldQuery&, const Character& who) {
  if (who.race()) return capitalised(who.race()->name);
  if (const SharedText* declared = Entity(&who).field("race")) return declared->str();
  const Variables* variables = Entity(&who).variables();
  const Variable* own = variables ? variables->find("race") : nullptr;
  return own ? own->value : "";
}

string equipment(const FieldQuery& query, const Character& who) {
  if (query.argument == "*") return who.equipment.empty() ? "" : "1";
  const auto slot = slot_named(query.world.ruleset(), query.argument);
  return slot ? query.reference(who.worn(*slot)) : "";
}

string has_item(const FieldQuery& query, const Character& who) {
  return truth(std::ranges::any_of(
      who.belongings(), [&](const Object* item) { return query.count_within(*item) > 0; }));
}

string preference(const FieldQuery& query, const Character& who) {
  using enum Preference;
  // clang-format off
  constexpr auto names = std::to_array<std::pair<std::string_view, Preference>>({
      {"brief", brief}, {"compact", compact}, {"no_shout", no_shout}, {"no_tell", no_tell},
      {"d_hp", show_health}, {"d_mana", show_mana}, {"d_move", show_moves}, {"d_auto", auto_prompt},
      {"autoex", auto_exits}, {"no_hass", no_hassle}, {"quest", questing}, {"no_rep", no_repeat},
      {"light", holy_light}, {"no_wiz", no_wiznet}, {"l1", syslog}, {"no_auc", no_auction},
      {"no_gos", no_gossip}, {"no_gtz", no_grats}, {"rmflg", room_flags}, {"afk", afk},
      {"autoloot", auto_loot}, {"autogold", auto_gold}, {"autosplit", auto_split},
      {"autosac", auto_sacrifice}, {"autoassist", auto_assist}, {"automap", auto_map},
      {"autokey", auto_key}, {"autodoor", auto_door}, {"zoneresets", zone_resets}});
  // clang-format on
  if (iequals(query.argument, "sumn")) return truth(who.player && !who.prefers(no_summon));
  return truth(std::ranges::any_of(names, [&](const auto& name) {
    return iequals(query.argument, name.first) && who.prefers(name.second);
  }));
}

/// Worlds ask both by the name of a spell and by that of a flag.
string affected(const FieldQuery& query, const Character& who) {
  const Skill* spell = skill_named(query.argument, who);
  return spell && who.is_under(spell->id)
             ? "1"
             : query.tests(who.affect_flags(), dg::affect_flag_names, who.ruleset().affect_flags);
}

/// Part of a name will do, so "aggr" is any of the four ways of being aggressive.
string mob_flag(const FieldQuery& query, const Character& who) {
  if (const auto own = who.ruleset().mob_flags.named(query.argument); own && is_own_term(*own))
    return truth(who.flags.has(*own));
  return truth(
      std::ranges::any_of(enumerators<MobFlag, dg::mob_flag_names.size()>(), [&](MobFlag flag) {
        const bool is_set = flag == MobFlag::is_mob ? who.is_mob() : who.flags.has(flag);
        return is_set && dg::contains(dg::mob_flag_names.at(ordinal(flag)), query.argument);
      }));
}

string skill_known(const FieldQuery& query, const Character& who) {
  const Skill* skill = skill_named(query.argument, who);
  return to_string(skill ? std::min(skill_percent(who, skill->id), 100) : 0);
}

string set_skill(const FieldQuery& query, const Character& who) {
  const std::size_t gap = std::min(query.argument.rfind(' '), query.argument.size());
  std::string_view name = query.argument.substr(0, gap);
  const Skill* skill = take_skill(name, who);
  const auto percent = parse_int(trim(query.argument.substr(gap)));
  if (!skill || !percent) {
    query.run.complain(ScriptErrorKind::misuse, "`skillset` takes a skill and a number");
  } else if (who.player) {
    edit_player(who)->skills[skill->id] = std::clamp(*percent, 0, 100);
  }
  return {};
}

string hold_back(const FieldQuery& query, const Character& who) {
  lag(query.world, who, std::clamp(query.amount(), 0, 3600) * 1s);
  return to_string(std::max<Duration>(who.lagged_until - query.world.now(), 0ms) / pulse);
}

string is_seen(const FieldQuery& query, const Character& who) {
  return truth(!query.self.character() || can_see(*query.self.character(), who));
}

string current_quest(const FieldQuery&, const Character& who) {
  return to_string(who.player && who.player->quest ? who.player->quest->quest : 0);
}

template <char Code>
string pronoun_field(const FieldQuery&, const Character& who) {
  return string(pronoun(Code, who));
}

// clang-format off
constexpr auto character_field_table = std::to_array<FieldOf<const Character>>({
  {"name", [](const FieldQuery&, const Character& who) { return who.name(); }},
  {"vnum", [](const FieldQuery& query, const Character& who) { return vnum_field(query, who.loaded_as); }},
  {"is_pc", [](const FieldQuery&, const Character& who) { return truth(!who.is_mob()); }},
  {"alias", [](const FieldQuery&, const Character& who) {
     return who.record ? who.record->keywords.str() : who.name(); }},
  {"sex", [](const FieldQuery&, const Character& who) { return string(name_of(who.sex)); }},
  {"heshe", pronoun_field<'e'>}, {"himher", pronoun_field<'m'>}, {"hisher", pronoun_field<'s'>},
  {"class", class_field}, {"race", race_field}, {"level", level_of}, {"title", title}, {"pos", position},

  {"room", [](const FieldQuery& query, const Character& who) { return query.reference(who.room); }},
  {"fighting", [](const FieldQuery& query, const Character& who) {
     return query.reference(who.opponent.get()); }},
  {"master", [](const FieldQuery& query, const Character& who) { return query.reference(who.leader.get()); }},
  {"follower", [](const FieldQuery& query, const Character& who) {
     return query.reference(who.followers.newest()); }},
  {"next_in_room", [](const FieldQuery& query, const Character& who) {
     return query.reference(next_after(who, who.room->people)); }},
  {"inventory", [](const FieldQuery& query, const Character& who) { return query.first_of(who.inventory); }},
  {"eq", equipment}, {"has_item", has_item},

  {"hitp", health}, {"exp", experience}, {"stradd", percentile},
  {"mana", points<&Points::mana>}, {"move", points<&Points::moves>},
  {"gold", points<&CharacterSheet::gold, INT64_MAX / 2>}, {"align", alignment},
  {"armor", [](const FieldQuery&, const Character& who) { return to_string(figure(who, Figure::armour_class)); }},
  {"weight", [](const FieldQuery&, const Character& who) { return to_string(who.stat(Stat::weight)); }},
  {"maxhitp", base_stat<Stat::health, 1, max_points>}, {"maxmana", base_stat<Stat::mana, 0, max_points>},
  {"maxmove", base_stat<Stat::moves, 0, max_points>},
  {"str", ability<Stat::strength>}, {"dex", ability<Stat::dexterity>},
  {"con", ability<Stat::constitution>}, {"int", ability<Stat::intelligence>},
  {"wis", ability<Stat::wisdom>}, {"cha", ability<Stat::charisma>},
  {"hitroll", base_stat<Stat::hit_roll>}, {"damroll", base_stat<Stat::damage_roll>},
  {"saving_para", base_stat<Stat::save_paralysis>}, {"saving_rod", base_stat<Stat::save_rod>},
  {"saving_petri", base_stat<Stat::save_petrify>}, {"saving_breath", base_stat<Stat::save_breath>},
  {"saving_spell", base_stat<Stat::save_spell>},
  {"prac", players_count<&Player::practices>}, {"questpoints", players_count<&Player::quest_points>},
  {"qp", players_count<&Player::quest_points>}, {"qpnts", players_count<&Player::quest_points>},
    {"hunger", condition<&Player::fullness>}, {"thirst", condition<&Player::thirst>},
  {"drunk", condition<&Player::drunkenness>},

  {"pref", preference}, {"affect", affected}, {"canbeseen", is_seen},
  {"is_killer", player_flag<PlayerFlag::killer>}, {"is_thief", player_flag<PlayerFlag::thief>},
  {"npcflag", mob_flag},
  {"questdone", [](const FieldQuery& query, const Character& who) {
     return truth(who.player && who.player->quests_done.contains(query.amount())); }},
  {"quest", current_quest}, {"skill", skill_known}, {"skillset", set_skill}, {"wait", hold_back},
});
// clang-format on

}  // namespace

std::span<const FieldOf<const Character>> character_fields() { return character_field_table; }

}  // namespace mudlark::realm
