#include "realm/keeping/character_documents.hpp"

#include "base/strings.hpp"
#include "realm/keeping/object_documents.hpp"
#include "realm/rules/regeneration.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr int version = 1;

template <class Enum>
Enum named(std::string_view name, std::span<const std::string_view> names) {
  return static_cast<Enum>(position_of(name, names).value());
}

template <class Enum>
array encode_flags(Flags<Enum> flags, std::span<const std::string_view> names) {
  array set;
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if (flags.has(static_cast<Enum>(bit))) set.emplace_back(names[bit]);
  }
  return set;
}

template <class Enum>
Flags<Enum> decode_flags(const array& set, std::span<const std::string_view> names) {
  Flags<Enum> flags;
  for (const value& name : set) flags.set(named<Enum>(name.as_string(), names));
  return flags;
}

object encode_display(const Display& display) {
  object fields;
  if (display.columns) fields["columns"] = *display.columns;
  if (display.rows) fields["rows"] = *display.rows;
  if (display.colour) fields["colour"] = *display.colour;
  if (display.screen_reader) fields["screen_reader"] = *display.screen_reader;
  if (display.prompt_marks) fields["prompt_marks"] = *display.prompt_marks;
  return fields;
}

Display decode_display(const object& fields) {
  Display display;
  if (fields.contains("columns")) display.columns = int_at(fields, "columns");
  if (fields.contains("rows")) display.rows = int_at(fields, "rows");
  if (fields.contains("colour")) display.colour = bool_at(fields, "colour");
  if (fields.contains("screen_reader")) display.screen_reader = bool_at(fields, "screen_reader");
  if (fields.contains("prompt_marks")) display.prompt_marks = bool_at(fields, "prompt_marks");
  return display;
}

/// Most players of most worlds have none of these, and so store none.
void encode_adventures(const Player& player, object& fields) {
  if (!player.variables.empty()) {
    array& variables = fields["variables"].emplace_array();
    for (const Variable& variable : player.variables) {
      variables.emplace_back(object{
          {"name", variable.name}, {"value", variable.value}, {"context", variable.context}});
    }
  }
  if (player.quest_points != 0) fields["quest_points"] = player.quest_points;
  if (!player.quests_done.empty()) {
    fields["quests_done"] = array(player.quests_done.begin(), player.quests_done.end());
  }
  if (const auto& undertaking = player.undertaking) {
    // The "minutes" are ticks, as tbaMUD counts them: each is a game hour.
    fields["quest"] = object{{"vnum", undertaking->quest},
                             {"remaining", undertaking->remaining},
                             {"minutes", undertaking->hours}};
  }
}

void decode_adventures(Player& player, const object& fields) {
  for (const value& stored : list_at(fields, "variables")) {
    const object& variable = stored.as_object();
    player.variables.restore(
        {text_at(variable, "name"), text_at(variable, "value"), long_at(variable, "context")});
  }
  player.quest_points = int_at(fields, "quest_points");
  for (const value& quest : list_at(fields, "quests_done")) {
    player.quests_done.insert(quest.to_number<Vnum>());
  }
  if (fields.contains("quest")) {
    const object& quest = object_at(fields, "quest");
    player.undertaking = {int_at(quest, "vnum"), int_at(quest, "remaining", 1),
                          int_at(quest, "minutes", Undertaking::no_limit)};
  }
}

void encode_player(const Player& player, object& fields) {
  fields["number"] = player.number;
  fields["class"] = name_of(player.calling);
  fields["title"] = player.title;
  fields["description"] = player.description;
  fields["born"] = to_millis(player.born);
  fields["last_address"] = player.last_address;
  fields["bank"] = player.bank;
  fields["practices"] = player.practices;
  fields["preferences"] = encode_flags(player.preferences, preference_names);
  fields["marks"] = encode_flags(player.marks, mark_names);
  fields["display"] = encode_display(player.display);
  fields["wimpy"] = player.wimpy;
  fields["invisibility"] = player.invisibility;
  fields["poof_in"] = player.poof_in;
  fields["poof_out"] = player.poof_out;
  fields["rent_per_day"] = player.rent_per_day;
  fields["ignored"] = array(player.ignored.begin(), player.ignored.end());
  fields["orphans"] = encode_orphans(player.orphans);
  object& skills = fields["skills"].emplace_object();
  for (const auto& [skill, percent] : player.skills) skills[std::to_string(skill)] = percent;
  object& aliases = fields["aliases"].emplace_object();
  for (const auto& [name, text] : player.aliases) aliases[name] = text;
  encode_adventures(player, fields);
}

Player decode_player(const object& fields, const object& lately) {
  Player player;
  player.number = long_at(fields, "number");
  player.calling = named<Class>(text_at(fields, "class"), class_names);
  player.title = text_at(fields, "title");
  player.description = text_at(fields, "description");
  player.born = from_millis(long_at(fields, "born"));
  player.last_address = text_at(fields, "last_address");
  player.bank = long_at(fields, "bank");
  player.practices = int_at(fields, "practices");
  player.preferences = decode_flags<Preference>(list_at(fields, "preferences"), preference_names);
  player.marks = decode_flags<Mark>(list_at(fields, "marks"), mark_names);
  player.display = decode_display(object_at(fields, "display"));
  player.wimpy = int_at(fields, "wimpy");
  player.invisibility = int_at(fields, "invisibility");
  player.poof_in = text_at(fields, "poof_in");
  player.poof_out = text_at(fields, "poof_out");
  player.rent_per_day = long_at(fields, "rent_per_day");
  for (const value& name : list_at(fields, "ignored")) player.ignored.emplace(name.as_string());
  for (const auto& [skill, percent] : object_at(fields, "skills")) {
    player.skills[parse_int(skill).value()] = percent.to_number<int>();
  }
  for (const auto& [name, text] : object_at(fields, "aliases")) {
    player.aliases.emplace(name, text.as_string());
  }
  decode_adventures(player, fields);
  player.away_from = int_at(lately, "room");
  player.played = Duration(long_at(lately, "played"));
  player.last_seen = from_millis(long_at(lately, "last_seen"));
  player.fullness = int_at(lately, "fullness");
  player.thirst = int_at(lately, "thirst");
  player.drunkenness = int_at(lately, "drunkenness");
  return player;
}

/// The parts that may trail.
object encode_lately(const Character& character) {
  const Player& player = *character.player;
  object fields;
  fields.reserve(12);
  fields["room"] = player.away_from == no_vnum ? character.room->vnum() : player.away_from;
  fields["health"] = character.health;
  fields["mana"] = character.mana;
  fields["moves"] = character.moves;
  fields["played"] = player.played.count();
  fields["last_seen"] = to_millis(player.last_seen);
  fields["fullness"] = player.fullness;
  fields["thirst"] = player.thirst;
  fields["drunkenness"] = player.drunkenness;
  return fields;
}

object encode_affect(const Affect& affect) {
  return {{"spell", affect.spell},
          {"hours", affect.hours},
          {"stat", name_of(affect.apply.stat)},
          {"amount", affect.apply.amount},
          {"flags", encode_flags(affect.flags, affect_flag_names)}};
}

Affect decode_affect(const object& fields) {
  return {int_at(fields, "spell"),
          int_at(fields, "hours"),
          {named<Stat>(text_at(fields, "stat"), stat_names), int_at(fields, "amount")},
          decode_flags<AffectFlag>(list_at(fields, "flags"), affect_flag_names)};
}

array encode_belongings(const Character& character) {
  array all;
  for (const Slot slot : slots) {
    if (const Object* item = character.worn(slot)) {
      all.emplace_back(encode(*item)).get_object()["slot"] = name_of(slot);
    }
  }
  for (const Object& item : character.inventory.reversed()) all.emplace_back(encode(item));
  return all;
}

void decode_belongings(World& world, Character& character, const object& fields) {
  for (const object& stored : objects_and_orphans(fields)) {
    Object* item = decode_object(world, stored, character.player->orphans);
    if (!item) continue;
    const auto slot = position_of(text_at(stored, "slot"), slot_names);
    if (slot && !character.worn(slots.at(*slot))) {
      world.equip(*item, character, slots.at(*slot));
    } else {
      world.move(*item, character);
    }
  }
}

void decode_body(Character& character, const object& fields, const object& lately) {
  character.own_name = text_at(fields, "name");
  character.sex = named<Sex>(text_at(fields, "sex"), sex_names);
  character.level = int_at(fields, "level");
  character.alignment = int_at(fields, "alignment");
  character.gold = long_at(fields, "gold");
  character.experience = long_at(fields, "experience");
  character.base_percentile = int_at(fields, "percentile");
  for (const auto& [name, amount] : object_at(fields, "stats")) {
    character.base[named<Stat>(name, stat_names)] = amount.to_number<int>();
  }
  for (const value& affect : list_at(fields, "affects")) {
    character.affects.push_back(decode_affect(affect.as_object()));
  }
  character.health = int_at(lately, "health");
  character.mana = int_at(lately, "mana");
  character.moves = int_at(lately, "moves");
}

}  // namespace

std::string encode_character(const Character& character) {
  object fields;
  fields.reserve(32);
  fields["name"] = character.name();
  fields["sex"] = name_of(character.sex);
  fields["level"] = character.level;
  fields["alignment"] = character.alignment;
  fields["gold"] = character.gold;
  fields["experience"] = character.experience;
  fields["percentile"] = character.base_percentile;
  object& stats = fields["stats"].emplace_object();
  for (const Stat stat : enumerators<Stat, stat_names.size()>()) {
    if (character.base[stat] != 0) stats[name_of(stat)] = character.base[stat];
  }
  array& affects = fields["affects"].emplace_array();
  for (const Affect& affect : character.affects) affects.emplace_back(encode_affect(affect));
  fields["objects"] = encode_belongings(character);
  encode_player(*character.player, fields);
  fields["lately"] = encode_lately(character);
  return write(std::move(fields), version);
}

Character& decode_character(World& world, std::string_view text) {
  const object fields = read(text, version);
  const object& lately = object_at(fields, "lately");
  Character& character = world.create_player(decode_player(fields, lately));
  try {
    decode_body(character, fields, lately);
    decode_belongings(world, character, fields);
  } catch (...) {
    world.destroy(character);  // Half a character must not be saved over the whole one.
    throw;
  }
  character.recalculate();
  settle_position(character);
  return character;
}

Summary decode_summary(std::string_view text) {
  const object fields = read(text, version);
  return {long_at(fields, "number"),
          text_at(fields, "name"),
          int_at(fields, "level"),
          named<Class>(text_at(fields, "class"), class_names),
          from_millis(long_at(object_at(fields, "lately"), "last_seen")),
          text_at(fields, "last_address"),
          decode_flags<Mark>(list_at(fields, "marks"), mark_names)};
}

}  // namespace mudlark::realm
