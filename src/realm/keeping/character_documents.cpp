#include "realm/keeping/character_documents.hpp"

#include "base/strings.hpp"
#include "realm/keeping/object_documents.hpp"
#include "realm/rules/regeneration.hpp"
#include "session/fields.hpp"

namespace mudlark::realm {
namespace {

using namespace document;

constexpr int version = 1;

struct Form {
  static constexpr bool leaves_out_empty = true;

  static void fields(Is<Display> auto& display, auto&& field) {
    field("columns", display.columns);
    field("rows", display.rows);
    field("colour", display.colour);
    field("screen_reader", display.screen_reader);
    field("prompt_marks", display.prompt_marks);
  }

  static void fields(Is<Variable> auto& variable, auto&& field) {
    field("name", variable.name);
    field("value", variable.value);
    field("context", variable.context);
  }

  static void fields(Is<Undertaking> auto& undertaking, auto&& field) {
    field("vnum", undertaking.quest);
    field("remaining", undertaking.remaining);
    field("minutes", undertaking.hours);  // tbaMUD's word for its ticks.
  }

  static void fields(Is<Draft> auto& draft, auto&& field) {
    field("kind", Named(draft.kind, Draft::kind_names));
    field("text", draft.text);
    field("object", draft.object);
    field("subject", draft.subject);
    field("addressee", draft.addressee);
    field("addressee_number", draft.addressee_number);
  }

  static void fields(Is<Affect> auto& affect, auto&& field) {
    field("spell", affect.spell);
    field("hours", affect.hours);
    field("stat", Named(affect.apply.stat, stat_names));
    field("amount", affect.apply.amount);
    field("flags", Named(affect.flags, affect_flag_names));
  }

  static void fields(Is<Player> auto& player, auto&& field) {
    field("number", player.number);
    field("class", Named(player.character_class, class_names));
    field("title", player.title);
    field("description", player.description);
    field("born", player.born);
    field("last_address", player.last_address);
    field("bank", player.bank);
    field("practices", player.practices);
    field("preferences", Named(player.preferences, preference_names));
    field("marks", Named(player.marks, mark_names));
    field("display", player.display);
    field("wimpy", player.wimpy);
    field("invisibility", player.invisibility);
    field("poof_in", player.poof_in);
    field("poof_out", player.poof_out);
    field("rent_per_day", player.rent_per_day);
    field("ignored", player.ignored);
    field("skills", Keyed(player.skills));
    field("aliases", Keyed(player.aliases));
    field("quest_points", player.quest_points);
    field("quests_done", player.quests_done);
    field("quest", player.undertaking);
    field("orphans_reported", player.orphans_reported);
    field("draft", player.draft);
  }

  static void fields(Is<Character> auto& character, auto&& field) {
    field("name", character.own_name);
    field("sex", Named(character.sex, sex_names));
    field("level", character.level);
    field("alignment", character.alignment);
    field("gold", character.gold);
    field("experience", character.experience);
    field("percentile", character.base_percentile);
    field("affects", character.affects);
    fields(*character.player, field);
  }

  static void fields(Is<Summary> auto& summary, auto&& field) {
    field("number", summary.number);
    field("name", summary.name);
    field("level", summary.level);
    field("class", Named(summary.character_class, class_names));
    field("last_address", summary.last_address);
    field("marks", Named(summary.marks, mark_names));
  }
};

/// The parts that may trail.
struct Lately {
  static void fields(Is<Character> auto& character, auto&& field) {
    Player& player = *character.player;
    field("room", player.away_from);
    field("health", character.health);
    field("mana", character.mana);
    field("moves", character.moves);
    field("played", player.played);
    field("last_seen", player.last_seen);
    field("fullness", player.fullness);
    field("thirst", player.thirst);
    field("drunkenness", player.drunkenness);
  }
};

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

void decode_stats(Stats& stats, const object& stored) {
  for (const auto& [name, amount] : stored)
    stats[static_cast<Stat>(position_of(name, stat_names).value())] = amount.to_number<int>();
}

}  // namespace

std::string encode_character(const Character& character) {
  const Player& player = *character.player;
  object fields = document::encode<Form>(character);
  object& stats = fields["stats"].emplace_object();
  for (const Stat stat : enumerators<Stat, stat_names.size()>()) {
    if (character.base[stat] != 0) stats[name_of(stat)] = character.base[stat];
  }
  fields["objects"] = encode_belongings(character);
  if (!player.orphans.empty()) fields["orphans"] = encode_orphans(player.orphans);
  if (!player.variables.empty()) fields["variables"] = document::encode<Form>(player.variables);
  object lately = document::encode<Lately>(character);
  if (player.away_from == no_vnum) lately["room"] = character.room->vnum();
  fields["lately"] = std::move(lately);
  return write(std::move(fields), version);
}

void decode_belongings(World& world, Character& character, const object& fields) {
  for (const object& stored : objects_and_orphans(fields)) {
    const auto [item, spilled] = decode_object(world, stored, character.player->orphans);
    for (Object* loose : spilled) world.move(*loose, character);
    if (!spilled.empty()) character.player->unpacked = true;
    if (!item) continue;
    const auto slot = position_of(text_at(stored, "slot"), slot_names);
    if (slot && !character.worn(slots.at(*slot))) {
      world.equip(*item, character, slots.at(*slot));
    } else {
      world.move(*item, character);
    }
  }
}

Character& decode_character(World& world, std::string_view text) {
  const object fields = read(text, version);
  Character& character = world.create_player({});
  try {
    decode<Form>(fields, character);
    decode<Lately>(object_at(fields, "lately"), character);
    decode_stats(character.base, object_at(fields, "stats"));
    for (Variable& variable : entries_at<Form, Variable>(fields, "variables"))
      character.player->variables.restore(std::move(variable));
    decode_belongings(world, character, fields);
  } catch (...) {
    world.destroy(character);  // Half a character must not be saved over the whole one.
    throw;
  }
  character.recalculate();
  settle_position(character);
  return character;
}

void reclaim_orphans(World& world, Character& character) {
  if (character.player->orphans.empty()) return;
  const array orphans = encode_orphans(std::exchange(character.player->orphans, {}));
  decode_belongings(world, character, {{"orphans", orphans}});
  character.changed();
}

Summary decode_summary(std::string_view text) {
  const object fields = read(text, version);
  Summary summary;
  decode<Form>(fields, summary);
  summary.last_seen = from_millis(long_at(object_at(fields, "lately"), "last_seen"));
  return summary;
}

}  // namespace mudlark::realm
