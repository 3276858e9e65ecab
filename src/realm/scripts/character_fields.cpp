#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "realm/actions/naming.hpp"
#include "realm/combat/fight.hpp"
#include "realm/magic/spells.hpp"
#include "realm/rules/growth.hpp"
#include "realm/rules/melee.hpp"
#include "realm/rules/regeneration.hpp"
#include "realm/scripts/fields.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {
namespace {

using std::string;
using std::to_string;

constexpr int max_points = 1'000'000'000;
constexpr int max_experience_at_once = 1000;
constexpr std::size_t longest_title = 80;
constexpr int never_changes = -1;  ///< As a fullness, a thirst or a drunkenness.

/// If there is an argument, `number` becomes `value`, within its range. Returns whether there was.
template <class Number>
bool change(const Query& query, Character& who, Number& number, std::int64_t value,
            std::int64_t min, std::int64_t max) {
  if (query.argument.empty()) return false;
  number = static_cast<Number>(std::clamp(value, min, max));
  who.changed();
  return true;
}

template <class Number>
string add_to(const Query& query, Character& who, Number& number, std::int64_t min = 0,
              std::int64_t max = max_points) {
  change(query, who, number, std::int64_t{number} + query.amount(), min, max);
  return to_string(number);
}

string replace(const Query& query, Character& who, int& number, int min, int max) {
  change(query, who, number, query.amount(), min, max);
  return to_string(number);
}

/// It can lay someone low, but only `%damage%` kills.
string health(const Query& query, Character& who) {
  const int min = query.argument.empty() ? who.health : -10;
  const string now = add_to(query, who, who.health, min);
  if (!query.argument.empty() && !who.is_dying) settle_position(who);
  return now;
}

template <Stat Which, int Least = -30'000, int Most = 30'000>
string stat(const Query& query, Character& who) {
  if (change(query, who, who.base[Which], std::int64_t{who.base[Which]} + query.amount(), Least,
             Most))
    who.recalculate();
  return to_string(who.stat(Which));
}

template <Stat Which>
string ability(const Query& query, Character& who) {
  return who.is_mob() || who.level >= level::greater_god ? stat<Which, 3, 25>(query, who)
                                                         : stat<Which, 3, 18>(query, who);
}

string percentile(const Query& query, Character& who) {
  if (who.stat(Stat::strength) < 18) return {};
  add_to(query, who, who.base_percentile, 0, 100);
  who.recalculate();
  return to_string(who.percentile());
}

string experience(const Query& query, Character& who) {
  gain_experience(who, std::min(query.amount(), max_experience_at_once), query.realm.dice);
  return to_string(who.experience);
}

/// No script makes or unmakes staff.
string level_of(const Query& query, Character& who) {
  if (who.is_staff()) return to_string(who.level);
  return replace(query, who, who.level, 1, who.player ? level::last_mortal : 1000);
}

template <int Player::* Number>
string players_count(const Query& query, Character& who) {
  return who.player ? add_to(query, who, (*who.player).*Number) : "0";
}

template <int Player::* Condition>
string condition(const Query& query, Character& who) {
  return who.player ? replace(query, who, (*who.player).*Condition, never_changes, max_condition)
                    : "0";
}

template <Mark Which>
string marked(const Query& query, Character& who) {
  const bool on = iequals(query.argument, "on");
  if (who.player && (on || iequals(query.argument, "off"))) {
    who.player->marks.set(Which, on);
    who.changed();
  }
  return truth(who.is_marked(Which));
}

string posture(const Query& query, Character& who) {
  const auto chosen = find_abbreviation(query.argument, position_names);
  if (chosen >= ordinal(Position::sleeping) && who.position >= Position::sleeping) {
    who.position = static_cast<Position>(*chosen);
    if (who.position == Position::sleeping) stop_fighting(who);
    if (who.position >= Position::fighting)
      who.position = who.opponent ? Position::fighting : Position::standing;
  }
  return capitalised(name_of(who.position));
}

string title(const Query& query, Character& who) {
  if (!who.player) return {};
  if (!query.argument.empty()) {
    who.player->title = printable(undisguised(cut_to(query.argument, longest_title)));
    who.changed();
  }
  return defused(who.player->title);
}

string character_class(const Query& query, Character& who) {
  if (!who.player) return {};
  if (query.argument.empty()) return string(dg::class_names.at(ordinal(who.character_class())));
  const auto chosen = find_abbreviation(query.argument, dg::class_names);
  if (chosen) who.player->character_class = static_cast<Class>(*chosen);
  who.changed();
  return truth(chosen.has_value());
}

string equipment(const Query& query, Character& who) {
  if (query.argument == "*")
    return std::ranges::any_of(slots, [&](Slot slot) { return who.worn(slot) != nullptr; }) ? "1"
                                                                                            : "";
  const auto slot = slot_named(query.argument);
  return slot ? query.reference(who.worn(*slot)) : "";
}

string has_item(const Query& query, Character& who) {
  return truth(std::ranges::any_of(
      who.belongings(), [&](const Object* item) { return query.count_within(*item) > 0; }));
}

string preference(const Query& query, Character& who) {
  constexpr Names<preference_names.size()> names{
      "brief",  "compact", "autoex",  "autoloot", "autogold", "autosplit", "no_tell", "no_shout",
      "no_gos", "no_auc",  "no_gtz",  "no_rep",   "sumn",     "quest",     "d_hp",    "d_mana",
      "d_move", "light",   "no_hass", "rmflg",    "no_wiz",   "l1"};
  if (!who.player) return "0";
  Flags<Preference> preferences = who.player->preferences;
  preferences.set(Preference::no_summon,
                  !who.prefers(Preference::no_summon));  // tbaMUD's is "can be".
  return query.tests(preferences, names);
}

/// Worlds ask both by the name of a spell and by that of a flag.
string affected(const Query& query, Character& who) {
  const Skill* spell = skill_named(query.argument, who);
  return spell && who.is_under(spell->number)
             ? "1"
             : query.tests(who.affect_flags(), dg::affect_flag_names);
}

string skill_known(const Query& query, Character& who) {
  const Skill* skill = skill_named(query.argument, who);
  return to_string(skill ? std::min(skill->percent(who), 100) : 0);
}

string set_skill(const Query& query, Character& who) {
  const std::size_t gap = std::min(query.argument.rfind(' '), query.argument.size());
  const Skill* skill = skill_named(query.argument.substr(0, gap), who);
  const auto percent = parse_int(trim(query.argument.substr(gap)));
  if (!skill || !percent) {
    query.run.complain(ScriptError::Kind::misuse, "`skillset` takes a skill and a number");
  } else if (who.player) {
    who.player->skills[skill->number] = std::clamp(*percent, 0, 100);
    who.changed();
  }
  return {};
}

string hold_back(const Query& query, Character& who) {
  lag(query.realm, who, std::clamp(query.amount(), 0, 3600) * 1s);
  return {};
}

string is_seen(const Query& query, Character& who) {
  return truth(!query.self.character() || can_see(*query.self.character(), who));
}

string current_quest(const Query&, Character& who) {
  return to_string(who.player && who.player->undertaking ? who.player->undertaking->quest : 0);
}

template <char Code>
string pronoun_field(const Query&, Character& who) {
  return string(pronoun(Code, who));
}

// clang-format off
constexpr auto fields = std::to_array<FieldOf<Character>>({
  {"name", [](const Query&, Character& who) { return who.name(); }},
  {"vnum", [](const Query& query, Character& who) { return vnum_field(query, who.loaded_as); }},
  {"is_pc", [](const Query&, Character& who) { return truth(!who.is_mob()); }},
  {"alias", [](const Query&, Character& who) {
     return who.record ? who.record->keywords.str() : who.name(); }},
  {"sex", [](const Query&, Character& who) { return string(name_of(who.sex)); }},
  {"heshe", pronoun_field<'e'>}, {"himher", pronoun_field<'m'>}, {"hisher", pronoun_field<'s'>},
  {"class", character_class}, {"level", level_of}, {"title", title}, {"pos", posture},

  {"room", [](const Query& query, Character& who) { return query.reference(who.room); }},
  {"fighting", [](const Query& query, Character& who) {
     return query.reference(who.opponent.get()); }},
  {"master", [](const Query& query, Character& who) { return query.reference(who.leader.get()); }},
  {"follower", [](const Query& query, Character& who) {
     return query.reference(who.followers.newest()); }},
  {"next_in_room", [](const Query& query, Character& who) {
     return query.reference(next_after(who, who.room->people)); }},
  {"inventory", [](const Query& query, Character& who) { return query.first_of(who.inventory); }},
  {"eq", equipment}, {"has_item", has_item},

  {"hitp", health}, {"exp", experience}, {"stradd", percentile},
  {"mana", [](const Query& query, Character& who) { return add_to(query, who, who.mana); }},
  {"move", [](const Query& query, Character& who) { return add_to(query, who, who.moves); }},
  {"gold", [](const Query& query, Character& who) {
     return add_to(query, who, who.gold, 0, INT64_MAX / 2); }},
  {"align", [](const Query& query, Character& who) {
     return replace(query, who, who.alignment, -1000, 1000); }},
  {"armor", [](const Query&, Character& who) { return to_string(armour_class(who)); }},
  {"weight", [](const Query&, Character& who) { return to_string(who.stat(Stat::weight)); }},
  {"maxhitp", stat<Stat::health, 1, max_points>}, {"maxmana", stat<Stat::mana, 0, max_points>},
  {"maxmove", stat<Stat::moves, 0, max_points>},
  {"str", ability<Stat::strength>}, {"dex", ability<Stat::dexterity>},
  {"con", ability<Stat::constitution>}, {"int", ability<Stat::intelligence>},
  {"wis", ability<Stat::wisdom>}, {"cha", ability<Stat::charisma>},
  {"hitroll", stat<Stat::hit_roll>}, {"damroll", stat<Stat::damage_roll>},
  {"saving_para", stat<Stat::save_paralysis>}, {"saving_rod", stat<Stat::save_rod>},
  {"saving_petri", stat<Stat::save_petrify>}, {"saving_breath", stat<Stat::save_breath>},
  {"saving_spell", stat<Stat::save_spell>},
  {"prac", players_count<&Player::practices>}, {"questpoints", players_count<&Player::quest_points>},
  {"hunger", condition<&Player::fullness>}, {"thirst", condition<&Player::thirst>},
  {"drunk", condition<&Player::drunkenness>},

  {"pref", preference}, {"affect", affected}, {"canbeseen", is_seen},
  {"is_killer", marked<Mark::killer>}, {"is_thief", marked<Mark::thief>},
  {"npcflag", [](const Query& query, Character& who) {
     return query.tests(who.flags, dg::mob_flag_names); }},
  {"questdone", [](const Query& query, Character& who) {
     return truth(who.player && who.player->quests_done.contains(query.amount())); }},
  {"quest", current_quest}, {"skill", skill_known}, {"skillset", set_skill}, {"wait", hold_back},
});
// clang-format on

}  // namespace

std::span<const FieldOf<Character>> character_fields() { return fields; }

}  // namespace mudlark::realm
