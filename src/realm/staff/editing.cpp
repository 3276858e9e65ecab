#include <algorithm>

#include "realm/actions/levels.hpp"
#include "realm/actions/regeneration.hpp"
#include "realm/magic/spells.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/staff.hpp"

// Changing someone's numbers.
namespace mudlark::realm {
namespace {

/// Something about a character that `set` can change.
struct SettableField {
  std::string_view name;
  Who whose = Who::anyone;  ///< Anyone's, or only a player's.
  int min = 0;
  int max;
  void (*set)(const Character&, int);
  std::span<const std::string_view> choices;  ///< If the value is a word.
};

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

constexpr int plenty = 1'000'000'000;
constexpr Names<2> off_or_on{"off", "on"};

constexpr auto settable_fields = std::to_array<SettableField>({
    {.name = "hit", .min = -9, .max = 30'000, .set = set_own<&Character::health>},
    {.name = "mana", .max = 30'000, .set = set_own<&Character::mana>},
    {.name = "move", .max = 30'000, .set = set_own<&Character::moves>},
    {.name = "maxhit", .min = 1, .max = 30'000, .set = set_base<Stat::health>},
    {.name = "maxmana", .max = 30'000, .set = set_base<Stat::mana>},
    {.name = "maxmove", .max = 30'000, .set = set_base<Stat::moves>},
    {.name = "str", .min = 3, .max = 25, .set = set_base<Stat::strength>},
    {.name = "stradd", .max = 100, .set = set_own<&Character::base_percentile>},
    {.name = "dex", .min = 3, .max = 25, .set = set_base<Stat::dexterity>},
    {.name = "int", .min = 3, .max = 25, .set = set_base<Stat::intelligence>},
    {.name = "wis", .min = 3, .max = 25, .set = set_base<Stat::wisdom>},
    {.name = "con", .min = 3, .max = 25, .set = set_base<Stat::constitution>},
    {.name = "cha", .min = 3, .max = 25, .set = set_base<Stat::charisma>},
    {.name = "ac", .min = -100, .max = 100, .set = set_base<Stat::armour>},
    {.name = "hitroll", .min = -50, .max = 50, .set = set_base<Stat::hit_roll>},
    {.name = "damroll", .min = -50, .max = 100, .set = set_base<Stat::damage_roll>},
    {.name = "savespell", .min = -100, .max = 100, .set = set_base<Stat::save_spell>},
    {.name = "savepara", .min = -100, .max = 100, .set = set_base<Stat::save_paralysis>},
    {.name = "saverod", .min = -100, .max = 100, .set = set_base<Stat::save_rod>},
    {.name = "align", .min = -1000, .max = 1000, .set = set_own<&Character::alignment>},
    {.name = "gold", .max = plenty, .set = set_own<&Character::gold>},
    {.name = "exp", .max = plenty, .set = set_own<&Character::experience>},
    {.name = "sex", .max = 2, .set = set_own<&Character::sex>, .choices = sex_names},
    {.name = "class",
     .whose = Who::players,
     .max = 3,
     .set = set_players<&Player::character_class>,
     .choices = class_names},
    {.name = "bank", .whose = Who::players, .max = plenty, .set = set_players<&Player::bank>},
    {.name = "practices",
     .whose = Who::players,
     .max = 1000,
     .set = set_players<&Player::practices>},
    {.name = "hunger",
     .whose = Who::players,
     .max = max_condition,
     .set = set_players<&Player::fullness>},
    {.name = "thirst",
     .whose = Who::players,
     .max = max_condition,
     .set = set_players<&Player::thirst>},
    {.name = "drunk",
     .whose = Who::players,
     .max = max_condition,
     .set = set_players<&Player::drunkenness>},
    {.name = "killer",
     .whose = Who::players,
     .max = 1,
     .set = set_flag<PlayerFlag::killer>,
     .choices = off_or_on},
    {.name = "thief",
     .whose = Who::players,
     .max = 1,
     .set = set_flag<PlayerFlag::thief>,
     .choices = off_or_on},
});

void do_set(Call& call) {
  const Character* victim = subordinate(call);
  if (!victim) return;
  std::vector<std::string_view> names;
  std::ranges::transform(settable_fields, std::back_inserter(names), &SettableField::name);
  const auto which = find_abbreviation(call.raw_word(), names);
  if (!which) return call.reply("You can set: {}.", join(names, ", "));
  const SettableField& field = settable_fields.at(*which);
  if (field.whose == Who::players && victim->is_mob()) return call.reply("Only players have that.");

  std::optional<int> value = field.choices.empty() ? parse_int(call.rest()) : std::nullopt;
  if (const auto choice = find_abbreviation(call.rest(), field.choices))
    value = static_cast<int>(*choice);
  if (!value || *value < field.min || *value > field.max) {
    if (!field.choices.empty())
      return call.reply("{} is one of: {}.", field.name, join(field.choices, ", "));
    return call.reply("{} runs from {} to {}.", field.name, field.min, field.max);
  }
  field.set(*victim, *value);
  update_position(*victim);
  call.reply("{}'s {} is now {}.", victim->name(), field.name, call.rest());
}

void do_skillset(Call& call) {
  const Character* pupil = subordinate_player(call);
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
  edit_player(*pupil)->skills[skill->number] = *percent;
  call.reply("{} now knows {} to {}%.", pupil->name(), skill->name, *percent);
}

void do_advance(Call& call) {
  const Character* player = subordinate_player(call);
  if (!player) return;
  const auto level = parse_int(call.word());
  if (!level || *level < 1 || *level > call.actor.level)
    return call.reply("Give a level from 1 to your own.");
  set_level(*player, *level, call.world.dice);
  player->tell(style::good, "You are now level {}.", *level);
  call.reply("{} is now level {}.", player->name(), *level);
}

void do_reroll(Call& call) {
  const Character* player = subordinate_player(call);
  if (!player) return;
  roll_abilities(*player, call.world.dice);
  player->tell("You feel like a different person.");
  call.reply("{}'s abilities are rolled afresh.", player->name());
}

}  // namespace

void add_staff_editing_commands(Commands& commands) {
  commands.add({
      {.names = "set",
       .who = Who::gods,
       .run = do_set,
       .usage = "SOMEONE FIELD VALUE",
       .help = "Changes one of someone's numbers. With no field, it lists them."},
      {.names = "skillset",
       .who = Who::greater_gods,
       .position = Position::sleeping,
       .run = do_skillset,
       .usage = "PLAYER 'SKILL' PERCENT",
       .help = "Sets how well a player knows a skill or spell."},
      {.names = "advance",
       .who = Who::implementors,
       .run = do_advance,
       .usage = "PLAYER LEVEL",
       .help = "Raises or lowers a player's level. From level 31 they are staff."},
      {.names = "reroll",
       .who = Who::greater_gods,
       .run = do_reroll,
       .usage = "PLAYER",
       .help = "Rolls a player's six abilities afresh."},
  });
}

}  // namespace mudlark::realm
