#include <algorithm>

#include "realm/commands/staff/authority.hpp"
#include "realm/magic/spells.hpp"
#include "realm/rules/growth.hpp"
#include "realm/rules/regeneration.hpp"

namespace mudlark::realm {
namespace {

using enum Position;

/// Something about a character that `set` can change.
struct Field {
  std::string_view name;
  Who whose;  ///< Anyone's, or only a player's.
  int min;
  int max;
  void (*set)(Character&, int);
  std::span<const std::string_view> choices;  ///< If the value is a word.
};

template <Stat Which>
void set_base(Character& character, int value) {
  character.base[Which] = value;
}

template <auto Member>
void set_own(Character& character, int value) {
  character.*Member = static_cast<std::remove_reference_t<decltype(character.*Member)>>(value);
}

template <auto Member>
void set_players(Character& character, int value) {
  Player& player = *character.player;
  player.*Member = static_cast<std::remove_reference_t<decltype(player.*Member)>>(value);
}

template <Mark Which>
void set_mark(Character& character, int value) {
  character.player->marks.set(Which, value != 0);
}

constexpr int plenty = 1'000'000'000;
constexpr Names<2> off_or_on{"off", "on"};

constexpr auto fields = std::to_array<Field>({
    {"hit", Who::anyone, -9, 30'000, set_own<&Character::health>},
    {"mana", Who::anyone, 0, 30'000, set_own<&Character::mana>},
    {"move", Who::anyone, 0, 30'000, set_own<&Character::moves>},
    {"maxhit", Who::anyone, 1, 30'000, set_base<Stat::health>},
    {"maxmana", Who::anyone, 0, 30'000, set_base<Stat::mana>},
    {"maxmove", Who::anyone, 0, 30'000, set_base<Stat::moves>},
    {"str", Who::anyone, 3, 25, set_base<Stat::strength>},
    {"stradd", Who::anyone, 0, 100, set_own<&Character::base_percentile>},
    {"dex", Who::anyone, 3, 25, set_base<Stat::dexterity>},
    {"int", Who::anyone, 3, 25, set_base<Stat::intelligence>},
    {"wis", Who::anyone, 3, 25, set_base<Stat::wisdom>},
    {"con", Who::anyone, 3, 25, set_base<Stat::constitution>},
    {"cha", Who::anyone, 3, 25, set_base<Stat::charisma>},
    {"ac", Who::anyone, -100, 100, set_base<Stat::armour>},
    {"hitroll", Who::anyone, -50, 50, set_base<Stat::hit_roll>},
    {"damroll", Who::anyone, -50, 100, set_base<Stat::damage_roll>},
    {"savespell", Who::anyone, -100, 100, set_base<Stat::save_spell>},
    {"savepara", Who::anyone, -100, 100, set_base<Stat::save_paralysis>},
    {"saverod", Who::anyone, -100, 100, set_base<Stat::save_rod>},
    {"align", Who::anyone, -1000, 1000, set_own<&Character::alignment>},
    {"gold", Who::anyone, 0, plenty, set_own<&Character::gold>},
    {"exp", Who::anyone, 0, plenty, set_own<&Character::experience>},
    {"sex", Who::anyone, 0, 2, set_own<&Character::sex>, sex_names},
    {"class", Who::players, 0, 3, set_players<&Player::character_class>, class_names},
    {"bank", Who::players, 0, plenty, set_players<&Player::bank>},
    {"practices", Who::players, 0, 1000, set_players<&Player::practices>},
    {"hunger", Who::players, 0, max_condition, set_players<&Player::fullness>},
    {"thirst", Who::players, 0, max_condition, set_players<&Player::thirst>},
    {"drunk", Who::players, 0, max_condition, set_players<&Player::drunkenness>},
    {"killer", Who::players, 0, 1, set_mark<Mark::killer>, off_or_on},
    {"thief", Who::players, 0, 1, set_mark<Mark::thief>, off_or_on},
});

void set(Call& call) {
  Character* subject = subordinate(call);
  if (!subject) return;
  std::vector<std::string_view> names;
  std::ranges::transform(fields, std::back_inserter(names), &Field::name);
  const auto which = find_abbreviation(call.raw_word(), names);
  if (!which) return call.reply("You can set: {}.", join(names, ", "));
  const Field& field = fields.at(*which);
  if (field.whose == Who::players && subject->is_mob())
    return call.reply("Only players have that.");

  std::optional<int> value = field.choices.empty() ? parse_int(call.rest()) : std::nullopt;
  if (const auto choice = find_abbreviation(call.rest(), field.choices))
    value = static_cast<int>(*choice);
  if (!value || *value < field.min || *value > field.max) {
    if (!field.choices.empty())
      return call.reply("{} is one of: {}.", field.name, join(field.choices, ", "));
    return call.reply("{} runs from {} to {}.", field.name, field.min, field.max);
  }
  field.set(*subject, *value);
  subject->recalculate();
  settle_position(*subject);
  subject->changed();
  call.reply("{}'s {} is now {}.", subject->name(), field.name, call.rest());
}

void skillset(Call& call) {
  Character* pupil = subordinate_player(call);
  if (!pupil) return;
  const std::string_view rest = call.rest();
  const std::size_t space = rest.find_last_of(' ');
  const auto percent = parse_int(rest.substr(space + 1));
  if (space == std::string_view::npos || !percent || *percent < 0 || *percent > 100)
    return call.usage();
  std::string name(rest.substr(0, space));
  std::erase(name, '\'');
  const Skill* skill = skill_named(name, *pupil);
  if (!skill) return call.reply("There is no such skill or spell.");
  pupil->player->skills[skill->number] = *percent;
  pupil->changed();
  call.reply("{} now knows {} to {}%.", pupil->name(), skill->name, *percent);
}

void advance(Call& call) {
  Character* player = subordinate_player(call);
  if (!player) return;
  const auto level = parse_int(call.word());
  if (!level || *level < 1 || *level > call.actor.level)
    return call.reply("Give a level from 1 to your own.");
  set_level(*player, *level, call.realm.dice);
  player->tell(style::good, "You are now level {}.", *level);
  call.reply("{} is now level {}.", player->name(), *level);
}

void reroll(Call& call) {
  Character* player = subordinate_player(call);
  if (!player) return;
  roll_abilities(*player, call.realm.dice);
  player->tell("You feel like a different person.");
  call.reply("{}'s abilities are rolled afresh.", player->name());
}

// clang-format off
constexpr auto verbs = std::to_array<Verb>({
  {"set", Who::gods, dead, set, "SOMEONE FIELD VALUE",
   "Changes one of someone's numbers. With no field, it lists them."},
  {"skillset", Who::greater_gods, sleeping, skillset, "PLAYER 'SKILL' PERCENT",
   "Sets how well a player knows a skill or spell."},
  {"advance", Who::implementors, dead, advance, "PLAYER LEVEL",
   "Raises or lowers a player's level. From level 31 they are staff."},
  {"reroll", Who::greater_gods, dead, reroll, "PLAYER", "Rolls a player's six abilities afresh."},
});
// clang-format on

}  // namespace

std::span<const Verb> staff_editing_verbs() { return verbs; }

}  // namespace mudlark::realm
