#include "realm/actions/looking.hpp"
#include "realm/combat/melee.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/scripting.hpp"
#include "realm/staff/staff.hpp"
#include "session/table.hpp"

// The numbers behind rooms, mobs, objects and players.
namespace mudlark::realm {
namespace {

std::string origin(Vnum vnum, SourceLocation place) {
  if (place.file.empty())
    return fmt::format("Vnum {}, which is no longer in the world's files", vnum);
  return fmt::format("Vnum {}, from {}:{}", vnum,
                     place.file.substr(place.file.find_last_of('/') + 1), place.line);
}

void stat_room(Call& call, const Room& room) {
  const RoomRecord& record = *room.record;
  Text text;
  text.line(style::heading, record.name).line(origin(record.vnum, record.location));
  text.line(fmt::format("Zone {} ({}), sector {}, flags: {}", room.zone->record->vnum,
                        room.zone->record->name, name_of(record.sector),
                        names_of_bits(record.flags.bits(), room_flag_names)));
  for (const Exit& exit : room.exits) {
    text.add(
        fmt::format("  {} to {}", name_of(exit.direction), exit.to ? exit.to->vnum() : no_vnum));
    if (exit.record->door || exit.closed) {
      text.add(fmt::format(", {} {}, key {}", door_state_names.at(ordinal(exit.state())),
                           exit.door_name(), exit.record->key));
    }
    text.line(exit.hidden ? ", hidden" : "");
  }
  list_script(text, &room);
  call.actor.page(text);
}

void stat_character(Call& call, const Character& other) {
  Text text;
  text.line(style::heading, capitalised(other.name()));
  if (other.record) text.line(origin(other.record->vnum, other.record->location));
  text.line(fmt::format("Level {} {}, {}, {} in room {}", other.level,
                        other.player ? name_of(other.character_class()) : "mob", name_of(other.sex),
                        name_of(other.position), other.room->vnum()));
  text.add(appraise(other));
  text.line(fmt::format("THAC0 {}   Gold {}   Experience {}", thac0(other), with_commas(other.gold),
                        with_commas(other.experience)));
  if (const Player* player = other.player.get()) {
    text.line(fmt::format("Bank {}   Practices {}   Fullness {}   Thirst {}   Drunkenness {}",
                          with_commas(player->bank), player->practices, player->fullness,
                          player->thirst, player->drunkenness));
    text.line("Marks: " + names_of_bits(player->flags.bits(), player_flag_names));
  } else {
    text.line("Flags: " + names_of_bits(other.flags.bits(), mob_flag_names));
  }
  text.line("Affects: " + names_of_bits(other.affect_flags().bits(), affect_flag_names));
  list_affects(text, other);
  if (const Character* leader = other.leader.get()) text.line("Follows " + leader->name());
  list_script(text, &other);
  call.actor.page(text);
}

void stat_object(Call& call, const Object& item) {
  Text text = appraise(item);
  if (!item.own_record) text.line(origin(item.vnum(), item.record->location));
  text.line(fmt::format("Keywords: {}", item.record->keywords));
  text.line(fmt::format("Values {} {} {} {}   Worn: {}", item.values[0], item.values[1],
                        item.values[2], item.values[3],
                        names_of_bits(item.record->wear.bits(), wear_flag_names)));
  if (!item.contents.empty()) list_objects(text.line("Holds:"), call.actor, item.contents);
  if (item.timer > 0) text.line(fmt::format("Timer {}", item.timer));
  list_script(text, &item);
  call.actor.page(text);
}

void do_stat(Call& call) {
  Selector wanted(call.word());
  if (wanted.empty()) return call.usage();
  if (iequals(wanted.name, "room")) return stat_room(call, call.room());
  Selector person = wanted;
  if (const Character* other = call.find_person(person)) return stat_character(call, *other);
  if (const Object* item = call.find_thing(person, within_reach)) return stat_object(call, *item);
  if (const Character* other = call.find_anyone(wanted)) return stat_character(call, *other);
  call.reply("There is nothing of that name to be found.");
}

void do_vstat(Call& call) {
  const std::string_view kind = call.word();
  const Vnum vnum = parse_int(call.word()).value_or(no_vnum);
  World& world = call.world;
  if (const MobRecord* mob = world.lib().mobs.find(vnum); mob && abbreviates(kind, "mob")) {
    const Character& sample = world.create_mob(*mob, world.limbo());
    stat_character(call, sample);
    world.destroy(sample);
  } else if (const ObjectRecord* object = world.lib().objects.find(vnum);
             object && abbreviates(kind, "object")) {
    const Object& sample = world.create_object(*object);
    stat_object(call, sample);
    world.destroy(sample);
  } else if (const Room* room = world.room(vnum); room && abbreviates(kind, "room")) {
    stat_room(call, *room);
  } else {
    vnum == no_vnum ? call.usage() : call.reply("There is none with that vnum.");
  }
}

void do_vnum(Call& call) {
  const std::string_view kind = call.word();
  const std::string_view name = call.word();
  if (name.empty()) return call.usage();
  Table table{{{"Vnum", true}, {"Name"}}};
  const auto search = [&](std::string_view of, const auto& records, auto known_by) {
    if (!abbreviates(kind, of)) return;
    for (const auto& record : records) {
      if (call.names(name, record.*known_by))
        table.rows.push_back({std::to_string(record.vnum), std::string(record.name)});
    }
  };
  search("mob", call.world.lib().mobs, &MobRecord::keywords);
  search("object", call.world.lib().objects, &ObjectRecord::keywords);
  search("room", call.world.lib().rooms, &RoomRecord::name);
  search("trigger", call.world.lib().triggers, &TriggerRecord::name);
  table.rows.empty() ? call.reply("There is none of that name.") : call.actor.page(lay_out(table));
}

Text zones_report(const World& world) {
  constexpr Names<3> modes{"never", "when empty", "always"};
  Table table{{{"Zone", true}, {"Name"}, {"Rooms"}, {"Age", true}, {"Lifespan", true}, {"Resets"}}};
  for (const Zone& zone : world.zones) {
    const ZoneRecord& record = *zone.record;
    table.rows.push_back(
        {std::to_string(record.vnum), record.name, fmt::format("{}-{}", record.bottom, record.top),
         std::to_string((world.now() - zone.last_reset) / 1min),
         std::to_string(record.lifespan / 1min), std::string(modes.at(ordinal(record.mode)))});
  }
  return lay_out(table);
}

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

void do_show(Call& call, const ScriptEngine& scripts) {
  const World& world = call.world;
  const std::string_view what = call.word();
  if (abbreviates(what, "zones")) return call.actor.page(zones_report(call.world));
  if (abbreviates(what, "shops")) return call.actor.page(shops_report(call.world));
  if (abbreviates(what, "death")) return call.actor.page(rooms_report(call.world, RoomFlag::death));
  if (abbreviates(what, "godrooms"))
    return call.actor.page(rooms_report(call.world, RoomFlag::god_room));
  if (abbreviates(what, "errors")) return call.actor.page(script_errors(scripts));
  if (!abbreviates(what, "stats")) return call.usage();
  call.reply("{} players, {} mobs and {} objects are in {} rooms.", world.players().size(),
             static_cast<int>(world.characters().size()) - world.players().size(),
             world.objects().size(), world.rooms().size());
}

void do_snoop(Call& call) {
  for (const Character& other : call.world.players()) {
    if (other.player->snooper == call.actor.id) edit_player(other)->snooper = {};
  }
  if (call.rest().empty()) return call.reply("You are watching nobody.");
  const Character* other = subordinate_player(call);
  if (!other) return;
  if (other == &call.actor) return call.reply("You are watching nobody.");
  if (other->player->snooper) return call.reply("Somebody is watching them already.");
  edit_player(*other)->snooper = call.actor.id;
  call.reply("You now see what {} sees.", other->name());
}

}  // namespace

void add_staff_inspection_commands(Commands& commands, const ScriptEngine& scripts) {
  commands.add({
      {.names = "stat",
       .who = Who::immortals,
       .run = do_stat,
       .usage = "room | SOMEONE | THING",
       .help = "Shows the numbers behind something."},
      {.names = "vstat",
       .who = Who::immortals,
       .run = do_vstat,
       .usage = "mob VNUM | obj VNUM | room VNUM",
       .help = "The same, by vnum."},
      {.names = "vnum",
       .who = Who::immortals,
       .run = do_vnum,
       .usage = "mob WORD | obj WORD | room WORD | trigger WORD",
       .help = "Finds vnums by name."},
      {.names = "show",
       .who = Who::immortals,
       .run = with(do_show, scripts),
       .usage = "stats | zones | shops | death | godrooms | errors",
       .help = "Lists parts of the world, or the errors that its scripts have made."},
      {.names = "snoop",
       .who = Who::gods,
       .run = do_snoop,
       .usage = "PLAYER | ",
       .help = "Shows you what a player is shown, or stops."},
  });
}

}  // namespace mudlark::realm
