#include <algorithm>

#include "formats/dg/constants.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/scripting.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"
#include "realm/staff/zones.hpp"
#include "session/table.hpp"

// Lists of a world's records.
namespace mudlark::realm {
namespace {

constexpr std::size_t max_ranked_objects = 100;

using Row = std::vector<std::string>;

struct VnumSpan {
  Vnum first;
  Vnum last;
};

/// A zone, or two vnums. Explains a miss.
std::optional<VnumSpan> take_vnum_span(Call& call) {
  if (split_words(call.rest()).size() < 2) {
    const Zone* zone = take_zone(call);
    return zone ? std::optional(VnumSpan{zone->record->bottom, zone->record->top}) : std::nullopt;
  }
  const auto first = parse_int(call.word());
  const auto last = parse_int(call.word());
  if (first && last >= first) return VnumSpan{*first, *last};
  call.usage();
  return std::nullopt;
}

/// Takes the next word, if it is short for `keyword`.
bool take_keyword(Call& call, std::string_view keyword) {
  std::string_view rest = call.rest();
  if (!abbreviates(take_word(rest), keyword)) return false;
  call.raw_word();
  return true;
}

/// One of `names`, by name or by number. Lists them on a miss.
std::optional<std::size_t> take_choice(Call& call, std::span<const std::string_view> names) {
  const auto number = parse_int(call.rest());
  if (number >= 0 && number < std::ssize(names)) return *number;
  if (const auto named = find_abbreviation(call.rest(), names)) return named;
  std::vector<std::string> choices;
  for (const std::string_view name : names)
    choices.push_back(fmt::format("{} {}", choices.size(), name));
  call.reply("Choose one of: {}.", join(choices, ", "));
  return std::nullopt;
}

std::string vnum_list(const std::vector<Vnum>& vnums) {
  Row numbers;
  numbers.reserve(vnums.size());
  for (const Vnum vnum : vnums) numbers.push_back(std::to_string(vnum));
  return join(numbers, " ");
}

// Each kind of record has headings, and a row.

Table table_for(const MobRecord*) {
  return {{{"Vnum", true}, {"Level", true}, {"Name"}, {"Triggers"}}};
}
Row row_for(const World&, const MobRecord& mob) {
  return {std::to_string(mob.level), mob.name, vnum_list(mob.triggers)};
}

Table table_for(const ObjectRecord*) {
  return {{{"Vnum", true}, {"Type"}, {"Name"}, {"Copies", true}, {"Triggers"}}};
}
Row row_for(const World& world, const ObjectRecord& item) {
  const bool is_furniture = item.type == ItemType::fire_weapon && world.play().has_furniture;
  return {std::string(is_furniture ? "furniture" : world.ruleset().name_of(item.type)), item.name,
          std::to_string(world.object_count(item.vnum)), vnum_list(item.triggers)};
}

Table table_for(const RoomRecord*) {
  return {{{"Vnum", true}, {"Name"}, {"Out of the zone to"}, {"Triggers"}}};
}
Row row_for(const World& world, const RoomRecord& room) {
  std::vector<Vnum> outside;
  for (const ExitRecord& exit : room.exits) {
    const RoomRecord* to = world.lib().rooms.find(exit.to);
    if (to && to->zone != room.zone) outside.push_back(exit.to);
  }
  return {room.name.str(), vnum_list(outside), vnum_list(room.triggers)};
}

Table table_for(const ShopRecord*) { return {{{"Vnum", true}, {"Keeper"}, {"Rooms"}}}; }
Row row_for(const World& world, const ShopRecord& shop) {
  return {name_in(world.lib().mobs, shop.keeper), vnum_list(shop.rooms)};
}

Table table_for(const QuestRecord*) { return {{{"Vnum", true}, {"Name"}, {"Given by"}}}; }
Row row_for(const World& world, const QuestRecord& quest) {
  return {quest.name, name_in(world.lib().mobs, quest.master)};
}

Table table_for(const TriggerRecord*) {
  return {{{"Vnum", true}, {"For"}, {"Fires on"}, {"Name"}}};
}
Row row_for(const World&, const TriggerRecord& trigger) {
  return {std::string(dg::owner_names.at(ordinal(trigger.owner))), events_named(trigger),
          trigger.name};
}

template <class Records, class Test>
void list_records(Call& call, const Records& records, Test test) {
  Table table = table_for(static_cast<decltype(&*records.begin())>(nullptr));
  for (const auto& record : records) {
    if (!test(record)) continue;
    Row& row = table.rows.emplace_back(row_for(call.world, record));
    row.insert(row.begin(), std::to_string(record.vnum));
  }
  table.rows.empty() ? call.reply("There are none.") : call.actor.page(lay_out(table));
}

template <auto Records>
void list_by_vnum(Call& call) {
  const auto span = take_vnum_span(call);
  if (!span) return;
  list_records(call, call.world.lib().*Records,
               [&](const auto& one) { return one.vnum >= span->first && one.vnum <= span->last; });
}

void do_mlist(Call& call) {
  const auto& mobs = call.world.lib().mobs;
  if (take_keyword(call, "help")) return call.usage();
  if (take_keyword(call, "level")) {
    const auto level = parse_int(call.rest());
    if (!level) return call.usage();
    list_records(call, mobs, [&](const MobRecord& mob) { return mob.level == level; });
  } else if (take_keyword(call, "flags")) {
    const auto& terms = call.world.ruleset().mob_flags;
    const auto flag = take_choice(call, terms.names());
    if (!flag) return;
    list_records(call, mobs,
                 [&](const MobRecord& mob) { return mob.flags.has(terms.all()[*flag].value); });
  } else {
    list_by_vnum<&Lib::mobs>(call);
  }
}

/// Nothing applies to class or level, so in this list they stand for damage and armour.
int strength_in(const ObjectRecord& item, Stat stat) {
  const auto& values = item.values;
  if (stat == Stat::character_class)
    return item.type == ItemType::weapon
               ? static_cast<int>(values[1] * (values[2] + std::int64_t{1}) / 2)
               : 0;
  if (stat == Stat::level) return item.type == ItemType::armour ? values[0] : 0;
  const auto apply = std::ranges::find(item.applies, stat, &Apply::stat);
  return apply == item.applies.end() ? 0 : apply->amount;
}

void rank_objects(Call& call) {
  const auto& stats = call.world.ruleset().stats;
  auto names = stats.names();
  names.at(ordinal(Stat::character_class)) = "weapon-damage";
  names.at(ordinal(Stat::level)) = "armour-value";
  const auto stat = take_choice(call, names);
  if (!stat) return;
  std::multimap<int, const ObjectRecord*, std::greater<>> ranked;
  for (const ObjectRecord& item : call.world.lib().objects) {
    if (const int amount = strength_in(item, stats.all()[*stat].value))
      ranked.emplace(amount, &item);
  }
  Table table{{{"Vnum", true}, {capitalised(names.at(*stat)), true}, {"Name"}}};
  for (const auto& [amount, item] : ranked) {
    if (table.rows.size() < max_ranked_objects)
      table.rows.push_back({std::to_string(item->vnum), std::to_string(amount), item->name});
  }
  table.rows.empty() ? call.reply("There are none.") : call.actor.page(lay_out(table));
}

void do_olist(Call& call) {
  const auto& objects = call.world.lib().objects;
  if (take_keyword(call, "help")) return call.usage();
  if (take_keyword(call, "affect")) return rank_objects(call);
  if (take_keyword(call, "type")) {
    const auto& types = call.world.ruleset().item_types;
    auto names = types.names();
    if (call.world.play().has_furniture) names.at(ordinal(ItemType::fire_weapon)) = "furniture";
    const auto type = take_choice(call, names);
    if (!type) return;
    list_records(call, objects,
                 [&](const ObjectRecord& item) { return item.type == types.all()[*type].value; });
  } else if (!call.rest().empty() && is_letter(call.rest()[0])) {
    const std::string_view name = call.word();
    list_records(call, objects,
                 [&](const ObjectRecord& item) { return call.names(name, item.keywords); });
  } else {
    list_by_vnum<&Lib::objects>(call);
  }
}

void do_zlist(Call& call) {
  const std::vector<std::string_view> words = split_words(call.rest());
  if (words.size() == 1 && !is_letter(words[0][0])) {
    if (const Zone* zone = take_zone(call)) call.actor.page(describe_zone(call.world, *zone));
    return;
  }
  const auto span = words.size() > 1 ? take_vnum_span(call) : VnumSpan{0, INT32_MAX};
  if (!span) return;
  const Text list = list_zones(call.world, [&](const ZoneRecord& zone) {
    if (words.size() == 1) return lists_builder(zone, words[0]);
    return zone.vnum >= span->first && zone.vnum <= span->last;
  });
  list.empty() ? call.reply("There are none.") : call.actor.page(list);
}

constexpr std::string_view zone_or_vnums = " | ZONE | VNUM VNUM";

}  // namespace

void add_staff_list_commands(Commands& commands) {
  commands.add({
      {.names = "mlist",
       .who = Who::immortals,
       .run = do_mlist,
       .usage = " | ZONE | VNUM VNUM | level LEVEL | flags FLAG",
       .help = "Lists the mobs of a zone, of a range of vnums, of a level or with a flag."},
      {.names = "olist",
       .who = Who::immortals,
       .run = do_olist,
       .usage = " | ZONE | VNUM VNUM | NAME | type TYPE | affect APPLY",
       .help = "Lists the objects of a zone, of a range of vnums, of a name or of a type; or the "
               "hundred that add most to something."},
      {.names = "rlist",
       .who = Who::immortals,
       .run = list_by_vnum<&Lib::rooms>,
       .usage = zone_or_vnums,
       .help = "Lists the rooms of a zone, or of a range of vnums."},
      {.names = "slist",
       .who = Who::immortals,
       .run = list_by_vnum<&Lib::shops>,
       .usage = zone_or_vnums,
       .help = "Lists the shops of a zone, or of a range of vnums."},
      {.names = "qlist",
       .who = Who::immortals,
       .run = list_by_vnum<&Lib::quests>,
       .usage = zone_or_vnums,
       .help = "Lists the quests of a zone, or of a range of vnums."},
      {.names = "tlist",
       .who = Who::immortals,
       .run = list_by_vnum<&Lib::triggers>,
       .usage = zone_or_vnums,
       .help = "Lists the triggers of a zone, or of a range of vnums."},
      {.names = "zlist",
       .who = Who::immortals,
       .run = do_zlist,
       .usage = " | ZONE | ZONE ZONE | BUILDER",
       .help = "Lists all the zones, a range of them or a builder's; or describes one."},
  });
}

}  // namespace mudlark::realm
