#include "realm/staff/inspection.hpp"

#include "realm/actions/looking.hpp"
#include "realm/combat/melee.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/authority.hpp"
#include "realm/staff/records.hpp"
#include "realm/staff/scripting.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"
#include "realm/staff/zones.hpp"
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

void list_fields(Text& text, const ExtraFields& fields) {
  for (const auto& [name, value] : fields)
    text.line(fmt::format("Field {}: {}", name, trim(value)));
}

void stat_room(Call& call, const Room& room) {
  const RoomRecord& record = *room.record;
  Text text;
  text.line(style::heading, record.name).line(origin(record.vnum, record.location));
  text.line(fmt::format("Zone {} ({}), sector {}, flags: {}", room.zone->record->vnum,
                        room.zone->record->name, call.world.ruleset().name_of(record.sector),
                        list_of_flags(record.flags, call.world.ruleset().room_flags)));
  for (const Exit& exit : room.exits) {
    text.add(fmt::format("  {} to {}", call.world.ruleset().name_of(exit.direction),
                         exit.to ? exit.to->vnum() : no_vnum));
    if (exit.record->door || exit.closed) {
      text.add(fmt::format(", {} {}, key {}", door_state_names.at(ordinal(exit.state())),
                           exit.door_name(), exit.record->key));
    }
    text.line(exit.hidden ? ", hidden" : "");
  }
  list_fields(text, record.fields);
  list_script(text, &room);
  call.actor.page(text.add(list_resets(room)));
}

void stat_object(Call& call, const Object& item) {
  Text text = appraise(item);
  if (!item.own_record) text.line(origin(item.vnum(), item.record->location));
  text.line(fmt::format("Keywords: {}", item.record->keywords));
  text.line(fmt::format("Values {} {} {} {}   Worn: {}", item.values[0], item.values[1],
                        item.values[2], item.values[3],
                        list_of_flags(item.record->wear, call.world.ruleset().wear_flags)));
  if (!item.contents.empty()) list_objects(text.line("Holds:"), call.actor, item.contents);
  if (const Room* room = item.location(); room && room != &call.world.limbo())
    text.line(fmt::format("In room {}", room->vnum()));
  if (item.timer > 0) text.line(fmt::format("Timer {}", item.timer));
  list_fields(text, item.record->fields);
  list_script(text, &item);
  call.actor.page(text);
}

/// `stat mob rat`, and the like. Returns false if `kind` is no such word.
bool stat_of_kind(Call& call, std::string_view kind) {
  constexpr Names<5> kinds{"room", "mobile", "player", "object", "zone"};
  const auto which = find_abbreviation(kind, kinds);
  const std::string_view word = which ? kinds.at(*which) : "";
  // Alone, "mob" or "zo" may be the name of something.
  if (!which || (call.rest().empty() && !position_of(kind, Names<2>{"room", "zone"}))) return false;
  if (word == "zone") {
    if (const Zone* zone = take_zone(call)) call.actor.page(describe_zone(call.world, *zone));
  } else if (word == "room") {
    const Room* room = call.rest().empty()
                           ? &call.room()
                           : call.world.room(parse_int(call.rest()).value_or(no_vnum));
    room ? stat_room(call, *room) : call.reply("There is none with that vnum.");
  } else if (word == "object") {
    const Object* item = find_any_thing(call, Selector(call.word()));
    item ? stat_object(call, *item) : call.reply("There is nothing of that name to be found.");
  } else if (const Character* other = word == "player" ? call.any_player() : call.anyone()) {
    stat_character(call, *other);
  }
  return true;
}

void do_stat(Call& call) {
  const std::string_view first = call.word();
  Selector wanted(first);
  if (wanted.empty()) return call.usage();
  if (stat_of_kind(call, first)) return;
  Selector person = wanted;
  if (const Character* other = call.find_person(person)) return stat_character(call, *other);
  if (const Object* item = call.find_thing(person, within_reach)) return stat_object(call, *item);
  if (const Character* other = call.find_anyone(wanted)) return stat_character(call, *other);
  if (const Object* item = find_any_thing(call, Selector(first))) return stat_object(call, *item);
  call.reply("There is nothing of that name to be found.");
}

/// A zone, a trigger, a shop or a quest. Empty if there is none.
Text describe_by_vnum(const World& world, std::string_view kind, Vnum vnum) {
  const Lib& lib = world.lib();
  for (const Zone& zone : world.zones) {
    if (abbreviates(kind, "zone") && zone.record->vnum == vnum) return describe_zone(world, zone);
  }
  if (const TriggerRecord* trigger = lib.triggers.find(vnum);
      trigger && abbreviates(kind, "trigger"))
    return describe_trigger(*trigger);
  if (const QuestRecord* quest = lib.quests.find(vnum); quest && abbreviates(kind, "quest"))
    return describe_quest(lib, *quest);
  return abbreviates(kind, "shop")
             ? describe_shops(lib, [&](const ShopRecord& shop) { return shop.vnum == vnum; })
             : Text();
}

void do_vstat(Call& call) {
  const std::string_view kind = call.word();
  const Vnum vnum = parse_int(call.word()).value_or(no_vnum);
  World& world = call.world;
  if (const MobRecord* mob = world.lib().mobs.find(vnum); mob && abbreviates(kind, "mobile")) {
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
  } else if (const Text text = describe_by_vnum(world, kind, vnum); !text.empty()) {
    call.actor.page(text);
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

void stat_character(Call& call, const Character& other) {
  Text text;
  text.line(style::heading, capitalised(other.name()));
  if (other.record) text.line(origin(other.record->vnum, other.record->location));
  text.line(fmt::format("Level {} {}, {}, {} in room {}", other.level,
                        other.player ? other.race_and_class() : "mob", name_of(other.sex),
                        name_of(other.position),
                        other.room ? other.room->vnum() : other.player->away_from));
  text.add(appraise(other));
  text.line(fmt::format("THAC0 {}   Gold {}   Experience {}", figure(other, Figure::thac0),
                        with_commas(other.gold), with_commas(other.experience)));
  if (const Player* player = other.player.get()) {
    text.line(fmt::format("Bank {}   Practices {}   Fullness {}   Thirst {}   Drunkenness {}",
                          with_commas(player->bank), player->practices, player->fullness,
                          player->thirst, player->drunkenness));
    text.line("Marks: " + list_of_flags(player->flags, player_flag_names));
  } else {
    text.line("Flags: " + list_of_flags(other.flags, call.world.ruleset().mob_flags));
  }
  text.line("Affects: " + list_of_flags(other.affect_flags(), call.world.ruleset().affect_flags));
  list_affects(text, other);
  if (const Character* leader = other.leader.get()) text.line("Follows " + leader->name());
  if (other.record) list_fields(text, other.record->fields);
  list_script(text, &other);
  if (other.player) list_belongings(text, other);
  call.actor.page(text);
}

void add_staff_inspection_commands(Commands& commands) {
  commands.add({
      {.names = "stat",
       .who = Who::immortals,
       .run = do_stat,
       .usage = "SOMEONE | THING | room | room VNUM | zone | zone ZONE | mob NAME | obj NAME | "
                "file PLAYER",
       .help = "Shows the numbers behind something."},
      {.names = "vstat",
       .who = Who::immortals,
       .run = do_vstat,
       .usage =
           "mob VNUM | obj VNUM | room VNUM | zone VNUM | trigger VNUM | shop VNUM | quest VNUM",
       .help = "The same, by vnum."},
      {.names = "vnum",
       .who = Who::immortals,
       .run = do_vnum,
       .usage = "mob WORD | obj WORD | room WORD | trigger WORD",
       .help = "Finds vnums by name."},
      {.names = "snoop",
       .who = Who::gods,
       .run = do_snoop,
       .usage = "PLAYER | ",
       .help = "Shows you what a player is shown, or stops."},
  });
}

}  // namespace mudlark::realm
