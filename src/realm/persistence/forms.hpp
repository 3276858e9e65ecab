#pragma once

#include "realm/persistence/character_codec.hpp"
#include "session/fields.hpp"

// The stored name of each field of a character and of an item. None of the names may change.
namespace mudlark::realm {

struct CharacterForm {
  static constexpr bool leaves_out_empty = true;

  static void fields(document::Is<Alteration> auto& changes, auto&& field) {
    field("keywords", changes.keywords);
    field("name", changes.name);
    field("room_line", changes.room_line);
    field("cost", changes.cost);
    field("rent", changes.rent);
  }

  static void fields(document::Is<OwnRecord> auto& record, auto&& field) {
    field("keywords", record.keywords);
    field("name", record.name);
    field("room_line", record.room_line);
    field("type", record.type);
    field("wear", record.wear);
    field("cost", record.cost);
  }

  static void fields(document::Is<StoredObject> auto& item, auto&& field) {
    field("vnum", item.vnum);
    field("record", item.record);
    field("type", item.type);
    field("values", item.values);
    field("flags", item.flags);
    field("weight", item.weight);
    field("timer", item.timer);
    field("writing", item.writing);
    field("altered", item.altered);
    field("enchantments", item.enchantments);
    field("applies", item.applies);
    field("trail_id", item.trail_id);
    field("slot", item.slot);
    field("contents", item.contents);
  }

  static void fields(document::Is<Display> auto& display, auto&& field) {
    field("columns", display.columns);
    field("rows", display.rows);
    field("colour", display.colour);
    field("screen_reader", display.screen_reader);
    field("prompt_marks", display.prompt_marks);
  }

  static void fields(document::Is<Variable> auto& variable, auto&& field) {
    field("name", variable.name);
    field("value", variable.value);
    field("context", variable.context);
  }

  static void fields(document::Is<ActiveQuest> auto& quest, auto&& field) {
    field("vnum", quest.quest);
    field("remaining", quest.remaining);
    field("minutes", quest.hours);  // tbaMUD's word for its ticks.
  }

  static void fields(document::Is<ClosedZoneVisit> auto& visit, auto&& field) {
    field("room", visit.room);
    field("wealth", visit.wealth);
    field("brought", visit.brought);
  }

  static void fields(document::Is<Draft> auto& draft, auto&& field) {
    field("kind", document::Named(draft.kind, Draft::kind_names));
    field("text", draft.text);
    field("object", draft.object);
    field("subject", draft.subject);
    field("addressee", draft.addressee);
    field("addressee_number", draft.addressee_number);
  }

  static void fields(document::Is<Apply> auto& apply, auto&& field) {
    field("stat", document::Named(apply.stat, stat_names));
    field("amount", apply.amount);
  }

  static void fields(document::Is<Affect> auto& affect, auto&& field) {
    field("spell", affect.spell);
    field("hours", affect.hours);
    field("", document::Inline(affect.apply));
    field("flags", document::Named(affect.flags, affect_flag_names));
  }

  static void fields(document::Is<Stats> auto& stats, auto&& field) {
    field("stats", document::NamedCounts(stats.numbers, stat_names));
    field("own_stats", stats.own);
  }

  static void fields(document::Is<CharacterSheet> auto& sheet, auto&& field) {
    field("name", sheet.own_name);
    field("sex", document::Named(sheet.sex, sex_names));
    field("level", sheet.level);
    field("alignment", sheet.alignment);
    field("gold", sheet.gold);
    field("experience", sheet.experience);
    field("", document::Inline(sheet.base));
    field("percentile", sheet.base_percentile);
    field("affects", sheet.affects);
  }

  static void fields(document::Is<Points> auto& points, auto&& field) {
    field("health", points.health);
    field("mana", points.mana);
    field("moves", points.moves);
  }

  static void fields(document::Is<StoredPet> auto& pet, auto&& field) {
    field("vnum", pet.vnum);
    field("", document::Inline(pet.sheet));
    field("", document::Inline(pet.points));
    field("room", pet.room);
    field("flags", pet.flags);
    field("innate", document::Named(pet.innate, affect_flag_names));
    field("bought", pet.is_pet);
    field("mount", pet.is_mount);
    field("ridden", pet.is_ridden);
    field("objects", pet.objects);
  }

  static void fields(document::Is<PlayerSheet> auto& player, auto&& field) {
    field("number", player.number);
    field("account", player.account);
    field("class", player.character_class);
    field("race", player.race);
    field("rank", document::Named(player.rank, rank_names));
    field("demoted", player.is_demoted);
    field("remorts", player.remorts);
    field("title", player.title);
    field("description", player.description);
    field("born", player.born);
    field("last_address", player.last_address);
    field("load_room", player.load_room);
    field("trail_length", player.trail_length);
    field("bank", player.bank);
    field("rent_per_day", player.rent_per_day);
    field("practices", player.practices);
    field("skills", document::Keyed(player.skills));
    field("preferences", document::Named(player.preferences, preference_names));
    field("marks", document::Named(player.flags, player_flag_names));
    field("display", player.display);
    field("wimpy", player.wimpy);
    field("aliases", document::Keyed(player.aliases));
    field("ignored", player.ignored);
    field("draft", player.draft);
    field("variables", player.variables.all);
    field("triggers", player.triggers);
    field("quest_points", player.quest_points);
    field("quests_done", player.quests_done);
    field("quest", player.quest);
    field("invisibility", player.invisibility);
    field("poof_in", player.poof_in);
    field("poof_out", player.poof_out);
    field("olc_zone", player.olc_zone);
    field("closed_zone_visit", player.closed_zone_visit);
    field("orphans", player.orphans);
    field("orphans_reported", player.orphans_reported);
    field("rules_missed", player.rules_missed);
    field("pets", player.absent_pets);
  }

  static void fields(document::Is<PlayerCondition> auto& condition, auto&& field) {
    field("room", condition.away_from);
    field("played", condition.played);
    field("last_seen", condition.last_seen);
    field("fullness", condition.fullness);
    field("thirst", condition.thirst);
    field("drunkenness", condition.drunkenness);
  }

  static void fields(document::Is<VolatileFields> auto& volatiles, auto&& field) {
    field("", document::Inline(volatiles.points));
    field("", document::Inline(volatiles.condition));
  }

  static void fields(document::Is<StoredCharacter> auto& character, auto&& field) {
    field("", document::Inline(character.sheet));
    field("", document::Inline(character.player));
    field("objects", character.objects);
    field("lately", character.volatiles);
  }
};

}  // namespace mudlark::realm
