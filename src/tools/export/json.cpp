#include "tools/export/json.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "formats/circle/writing/writer.hpp"
#include "formats/dg/constants.hpp"
#include "formats/mobprog/program.hpp"
#include "tools/export/fields.hpp"

namespace mudlark::tools {
namespace {

using boost::json::array;
using boost::json::object;
using namespace circle;
using namespace fields;

constexpr int version = 1;

/// A run of numbers or texts, each under its name.
object keyed(NameTable names, const auto& values) {
  object all;
  for (std::size_t i = 0; i < values.size(); ++i) all[names[i]] = values.at(i);
  return all;
}

NameTable stats_from(Stat first) { return NameTable(stat_names).subspan(ordinal(first)); }

auto by(auto convert, const auto& context) {
  return [convert, &context](const auto& one) { return convert(one, context); };
}

/// What only some games have is left out where there is none.
object with_fields(object all, const auto& record) {
  if constexpr (requires { record.fields; }) {
    const auto field_json = [](const ExtraField& field) {
      return object{{"name", field.name.view()}, {"value", field.value.view()}};
    };
    if (!record.fields.empty()) all["fields"] = each(record.fields, field_json);
  }
  if constexpr (requires { record.programs; }) {
    const auto program_json = [](const auto& program) {
      return object{{"type", named(program->trigger, mobprog::trigger_names)},
                    {"argument", program->argument},
                    {"body", program->body}};
    };
    if (!record.programs.empty()) all["programs"] = each(record.programs, program_json);
  }
  return all;
}

array listed(const auto& values) { return each(values, std::identity()); }

/// The number that the builder wrote, 1.15, and not the nearest that a float has.
double decimal(float rate) { return std::stod(fmt::format("{}", rate)); }

/// tbaMUD gives each bit a meaning for each kind of owner.
array trigger_types(const TriggerRecord& trigger) {
  const auto& known = dg::trigger_type_names.at(ordinal(trigger.owner));
  array all;
  for (std::size_t bit = 0; bit < 32; ++bit) {
    if ((trigger.types >> bit & 1U) == 0) continue;
    const bool has_name = bit < known.size() && !known.at(bit).empty();
    all.emplace_back(has_name ? std::string(known.at(bit)) : fmt::format("unused-{}", bit));
  }
  return all;
}

// clang-format off
object dice_json(Roll roll) {
  return {{"count", roll.count}, {"sides", roll.sides}, {"bonus", roll.bonus}};
}

object extra_json(const ExtraDescription& extra) {
  return {{"keywords", extra.keywords.view()}, {"text", extra.text.view()}};
}

object zone_json(const ZoneRecord& zone, const Ruleset& rules) {
  constexpr Names<3> modes{"never", "when-empty", "always"};
  return {{"vnum", zone.vnum}, {"name", zone.name}, {"builders", zone.builders},
          {"dialect", named(zone.dialect, dialect_names)}, {"bottom", zone.bottom}, {"top", zone.top},
          {"lifespan_seconds", zone.lifespan / 1s}, {"resets", named(zone.mode, modes)},
          {"flags", named(zone.flags, rules.zone_flags)}, {"min_level", zone.min_level},
          {"max_level", zone.max_level}, {"commands", each(zone.commands, by(command, rules))}};
}

object exit_json(const ExitRecord& exit, const Ruleset& rules) {
  return {{"direction", rules.directions[exit.direction].id}, {"to", vnum(exit.to)},
          {"description", exit.description.view()}, {"keywords", exit.keywords.view()},
          {"door", exit.door},
          {"pickproof", exit.pickproof}, {"hidden", exit.hidden}, {"key", vnum(exit.key)}};
}

object room_json(const RoomRecord& room, const Lib& lib) {
  const Ruleset& rules = *lib.ruleset;
  return {{"vnum", room.vnum}, {"zone", vnum(lib.zones.empty() ? no_vnum : lib.zones[room.zone].vnum)},
          {"name", room.name.view()}, {"description", room.description.view()},
          {"flags", named(room.flags, rules.room_flags)}, {"sector", rules.sectors[room.sector].id},
          {"exits", each(room.exits, by(exit_json, rules))}, {"extras", each(room.extras, extra_json)},
          {"triggers", listed(room.triggers)}};
}

object mob_json(const MobRecord& mob, const Ruleset& rules) {
  return {{"vnum", mob.vnum}, {"keywords", mob.keywords.view()}, {"name", mob.name},
          {"room_line", mob.room_line.view()}, {"description", mob.description.view()},
          {"flags", named(mob.flags, rules.mob_flags)}, {"affects", named(mob.affects, rules.affect_flags)},
          {"alignment", mob.alignment}, {"level", mob.level}, {"thac0", mob.thac0},
          {"armour", mob.armour}, {"health", dice_json(mob.health)}, {"damage", dice_json(mob.damage)},
          {"gold", mob.gold}, {"experience", mob.experience}, {"position", name_of(mob.position)},
          {"default_position", name_of(mob.default_position)}, {"sex", name_of(mob.sex)},
          {"attack", rules.attacks[mob.attack].id}, {"abilities", keyed(stats_from(Stat::strength), mob.abilities)},
          {"strength_percentile", mob.strength_percentile},
          {"saves", keyed(stats_from(Stat::save_paralysis), mob.saves)}, {"triggers", listed(mob.triggers)}};
}

object apply_json(const Apply& apply, const Ruleset& rules) { return {{"stat", rules.stats[apply.stat].id}, {"amount", apply.amount}}; }

object object_json(const ObjectRecord& item, const Ruleset& rules) {
  return {{"vnum", item.vnum}, {"keywords", item.keywords.view()}, {"name", item.name},
          {"room_line", item.room_line.view()}, {"action", item.action.view()},
          {"type", rules.item_types[item.type].id},
          {"flags", named(item.flags, rules.item_flags)}, {"wear", named(item.wear, rules.wear_flags)},
          {"affects", named(item.affects, rules.affect_flags)}, {"values", listed(item.values)},
          {"endless", item.endless}, {"weight", item.weight}, {"cost", item.cost}, {"rent", item.rent},
          {"level", item.level}, {"timer", item.timer}, {"extras", each(item.extras, extra_json)},
          {"applies", each(item.applies, by(apply_json, rules))}, {"triggers", listed(item.triggers)}};
}

object buy_type_json(const BuyType& buy_type, const Ruleset& rules) {
  return {{"type", rules.item_types[buy_type.type].id}, {"expression", buy_type.expression.source()}};
}

object shop_json(const ShopRecord& shop, const Ruleset& rules) {
  constexpr Names<7> messages{"not_stocked", "not_carried", "not_wanted", "keeper_cannot_pay",
                              "customer_cannot_pay", "bought", "sold"};
  return {{"vnum", shop.vnum}, {"keeper", vnum(shop.keeper)}, {"rooms", listed(shop.rooms)},
          {"products", listed(shop.products)}, {"selling_rate", decimal(shop.selling_rate)},
          {"buying_rate", decimal(shop.buying_rate)}, {"buys", each(shop.buy_types, by(buy_type_json, rules))},
          {"messages", keyed(messages, shop.messages)}, {"temper", shop.temper},
          {"flags", named(shop.flags, shop_flag_names)}, {"refuses", named(shop.refusals, rules.shop_refusals)},
          {"hours", listed(shop.hours)}};
}

object trigger_json(const TriggerRecord& trigger) {
  return {{"vnum", trigger.vnum}, {"name", trigger.name}, {"owner", named(trigger.owner, dg::owner_names)},
          {"types", trigger_types(trigger)}, {"number", trigger.number},
          {"argument", trigger.argument}, {"body", trigger.body}};
}

object quest_json(const QuestRecord& quest) {
  constexpr Names<7> types{"get-object", "reach-room", "find-mob", "kill-mob", "rescue-mob",
                           "deliver-object", "clear-room"};
  const bool known = quest.type >= 0 && quest.type < std::ssize(types);
  return {{"vnum", quest.vnum}, {"name", quest.name}, {"summary", quest.summary},
          {"briefing", quest.briefing}, {"on_completion", quest.on_completion},
          {"on_abandoning", quest.on_abandoning},
          {"type", named(known ? std::optional(quest.type) : std::nullopt, types)},
          {"master", vnum(quest.master)}, {"repeatable", quest.repeatable}, {"target", vnum(quest.target)},
          {"previous", vnum(quest.previous)}, {"next", vnum(quest.next)},
          {"required_object", vnum(quest.required_object)}, {"points", quest.points},
          {"penalty", quest.penalty}, {"min_level", quest.min_level}, {"max_level", quest.max_level},
          {"hours", quest.hours}, {"deliver_to", vnum(quest.deliver_to)}, {"quantity", quest.quantity},
          {"gold", quest.gold}, {"experience", quest.experience}, {"reward", vnum(quest.reward)}};
}

object act_messages_json(const ActMessages& act_messages) {
  return {{"actor", act_messages.actor.view()}, {"target", act_messages.target.view()},
          {"room", act_messages.room.view()}};
}

object social_json(const Social& social) {
  return {{"name", social.name}, {"hidden", social.hidden}, {"level", social.level},
          {"actor_position", name_of(social.actor_position)},
          {"target_position", name_of(social.target_position)}, {"alone", act_messages_json(social.alone)},
          {"at_other", act_messages_json(social.at_other)}, {"at_self", act_messages_json(social.at_self)},
          {"not_found", social.not_found.view()}};
}

object message_json(const CombatMessage& message) {
  return {{"attack", message.attack}, {"kill", act_messages_json(message.kill)},
          {"miss", act_messages_json(message.miss)}, {"hit", act_messages_json(message.hit)},
          {"immortal", act_messages_json(message.immortal)}};
}

object help_json(const HelpEntry& entry) {
  return {{"keywords", listed(entry.keywords)}, {"title", entry.title}, {"text", entry.text},
          {"level", entry.level}};
}
// clang-format on

/// One record to a line, so that two exports can be compared, and the whole is never held twice.
void add_list(std::string& text, std::string_view name, const auto& records, auto convert) {
  text += fmt::format(",\n\"{}\":[", name);
  std::string_view before = "\n";
  for (const auto& record : records) {
    text.append(std::exchange(before, ",\n"))
        .append(serialize(with_fields(convert(record), record)));
  }
  text += ']';
}

}  // namespace

std::string world_as_json(const Lib& lib) {
  std::string text = serialize(object{{"version", version},
                                      {"name", lib.settings.name},
                                      {"dialect", named(lib.dialect, dialect_names)}});
  text.pop_back();
  add_list(text, "zones", lib.zones, by(zone_json, *lib.ruleset));
  add_list(text, "rooms", lib.rooms, by(room_json, lib));
  add_list(text, "mobs", lib.mobs, by(mob_json, *lib.ruleset));
  add_list(text, "objects", lib.objects, by(object_json, *lib.ruleset));
  add_list(text, "shops", lib.shops, by(shop_json, *lib.ruleset));
  add_list(text, "triggers", lib.triggers, trigger_json);
  add_list(text, "quests", lib.quests, quest_json);
  add_list(text, "socials", lib.prose.socials, social_json);
  add_list(text, "messages", lib.prose.messages, message_json);
  add_list(text, "help", lib.prose.help, help_json);
  add_list(text, "texts", lib.prose.texts,
           [](const auto& file) { return object{{"name", file.first}, {"text", file.second}}; });
  return text + "}\n";
}

}  // namespace mudlark::tools
