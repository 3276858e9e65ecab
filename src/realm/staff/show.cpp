#include <algorithm>

#include "realm/actions/figures.hpp"
#include "realm/model/colour.hpp"
#include "realm/staff/records.hpp"
#include "realm/staff/scripting.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"
#include "realm/staff/zones.hpp"
#include "session/table.hpp"

// The lists and tables of `show`.
namespace mudlark::realm {
namespace {

Text shops_report(const World& world) {
  Table table{
      {{"Shop", true}, {"Keeper", true}, {"Room", true}, {"Sells at", true}, {"Buys at", true}}};
  for (const ShopRecord& shop : world.lib().shops) {
    table.rows.push_back({std::to_string(shop.vnum), std::to_string(shop.keeper),
                          shop.rooms.empty() ? "" : std::to_string(shop.rooms[0]),
                          fmt::format("{:.2f}", shop.selling_rate),
                          fmt::format("{:.2f}", shop.buying_rate)});
  }
  return lay_out(table);
}

Text rooms_report(const World& world, RoomFlag flag) {
  Table table{{{"Room", true}, {"Name"}}};
  for (const Room& room : world.rooms()) {
    if (room.has(flag))
      table.rows.push_back({std::to_string(room.vnum()), room.record->name.str()});
  }
  return lay_out(table);
}

void show_zones(Call& call) {
  const std::string_view builder = call.rest();
  if (!builder.empty() && !is_letter(builder[0])) {
    if (const Zone* zone = take_zone(call)) call.actor.page(describe_zone(call.world, *zone));
    return;
  }
  const Text list = list_zones(call.world, [&](const ZoneRecord& zone) {
    return builder.empty() || lists_builder(zone, builder);
  });
  list.empty() ? call.reply("No zone names that builder.") : call.actor.page(list);
}

void show_shops(Call& call) {
  if (call.rest().empty()) return call.actor.page(shops_report(call.world));
  const Text text = describe_shops(call.world.lib(), [&](const ShopRecord& shop) {
    return call.rest() == "." ? std::ranges::count(shop.rooms, call.room().vnum()) > 0
                              : parse_int(call.rest()) == shop.vnum;
  });
  text.empty() ? call.reply("There is no such shop.") : call.actor.page(text);
}

void show_stats(Call& call) {
  const World& world = call.world;
  const Lib& lib = world.lib();
  call.reply("{} players, {} mobs and {} objects are in {} rooms.",
             world.players().count([&](const Character& one) { return knows_of(call.actor, one); }),
             static_cast<int>(world.characters().size()) - world.players().size(),
             world.objects().size(), world.rooms().size());
  call.reply("The files have {} zones, {} mobs, {} objects, {} shops, {} triggers and {} quests.",
             lib.zones.size(), lib.mobs.size(), lib.objects.size(), lib.shops.size(),
             lib.triggers.size(), lib.quests.size());
}

/// Exits that lead nowhere, and are not there just to be looked at.
Text broken_exits(const World& world) {
  Text text;
  for (const Room& room : world.rooms()) {
    for (const Exit& exit : room.exits) {
      if (exit.to || !exit.record->description.empty()) continue;
      text.line(fmt::format("[{}] {}: {} leads nowhere", room.vnum(), room.record->name,
                            world.ruleset().name_of(exit.direction)));
    }
  }
  return text;
}

void show_snoopers(Call& call) {
  Text text;
  for (const Character& player : call.world.players()) {
    const Character* snooper = player.player->snooper.get();
    if (snooper && snooper->clearance() <= call.actor.clearance() && knows_of(call.actor, *snooper))
      text.line(fmt::format("{} is snooping on {}.", snooper->name(), player.name()));
  }
  text.empty() ? call.reply("Nobody is snooping.") : call.actor.page(text);
}

/// A column for each class, and a row for each mortal level.
Text class_table(World& world, std::int64_t (*number)(const Character&)) {
  Table table{{{"Level", true}}};
  const std::vector<CharacterClass>& classes = world.ruleset().classes;
  for (const CharacterClass& one : classes) table.columns.push_back({capitalised(one.name), true});
  // Formulas need someone to be about. This one has no ability that helps or hinders.
  const Character& model = world.create_player();
  for (const Stat ability : ability_stats) edit(model)->base[ability] = 13;
  for (int level = 1; level <= world.levels().last_mortal(); ++level) {
    auto& row = table.rows.emplace_back(1, std::to_string(level));
    edit(model)->level = level;
    for (const CharacterClass& one : classes) {
      edit_player(model)->character_class = one.id;
      row.push_back(with_commas(number(model)));
    }
  }
  world.destroy(model);
  return lay_out(table);
}

std::int64_t thac0_of(const Character& player) { return figure(player, Figure::thac0); }

std::int64_t experience_step(const Character& player) {
  const CharacterClass& own = player.character_class();
  return own.experience_for(player.level) -
         (player.level > 1 ? own.experience_for(player.level - 1) : 0);
}

Text colour_chart() {
  constexpr int degrees = 6;
  Text text;
  for (int row = 0; row < degrees * degrees; ++row) {
    for (int blue = 0; blue < degrees; ++blue)
      text.add(with_player_colour(
          fmt::format("@[F{0}{1}{2}]F{0}{1}{2}  ", row / degrees, row % degrees, blue)));
    text.add("\n");
  }
  return text;
}

void do_show(Call& call, const ScriptEngine& scripts) {
  const World& world = call.world;
  const std::string_view what = call.word();
  const auto is = [&](std::string_view word) { return abbreviates(what, word); };
  if (is("zones")) return show_zones(call);
  if (is("stats")) return show_stats(call);
  if (is("errors")) return call.actor.page(broken_exits(world).add(script_errors(scripts)));
  if (is("death")) return call.actor.page(rooms_report(world, RoomFlag::death));
  if (is("godrooms")) return call.actor.page(rooms_report(world, RoomFlag::god_room));
  if (is("shops")) return show_shops(call);
  if (is("snoop")) return show_snoopers(call);
  if (is("thaco")) return call.actor.page(class_table(call.world, thac0_of));
  if (is("experience")) return call.actor.page(class_table(call.world, experience_step));
  if (is("colours") || is("colors")) return call.actor.page(colour_chart());
  call.usage();
}

}  // namespace

void add_show_command(Commands& commands, const ScriptEngine& scripts) {
  commands.add({.names = "show",
                .who = Who::immortals,
                .run = with(do_show, scripts),
                .usage = "player PLAYER | rent PLAYER | stats | zones | zones ZONE | zones BUILDER "
                         "| shops | shops SHOP | death "
                         "| godrooms | errors | houses | snoop | thaco | exp | colour",
                .help = "Lists parts of the world, its broken exits and its scripts' errors, or a "
                        "table of the rules."});
}

}  // namespace mudlark::realm
