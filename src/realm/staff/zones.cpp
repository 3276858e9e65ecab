#include "realm/staff/zones.hpp"

#include <algorithm>

#include "realm/actions/levels.hpp"
#include "realm/magic/appraisal.hpp"
#include "realm/staff/staff.hpp"
#include "realm/staff/targets.hpp"
#include "realm/ticks/resets.hpp"
#include "session/table.hpp"

namespace mudlark::realm {
namespace {

constexpr Names<3> reset_mode_words{"never", "when empty", "always"};

/// Calls `act` on the zone that is named, or on all for "*". Returns how many that was.
int for_named_zones(Call& call, const std::function<void(Zone&)>& act) {
  if (call.rest() != "*") {
    Zone* zone = take_zone(call);
    if (!zone || !may_build_in(call, *zone, Rank::god)) return 0;
    act(*zone);
    return 1;
  }
  if (call.actor.command_rank() < Rank::god) {
    call.reply("You may do that to only one zone at a time.");
    return 0;
  }
  for (Zone& zone : call.world.zones) act(zone);
  return static_cast<int>(call.world.zones.size());
}

void do_zreset(Call& call) {
  const int count = for_named_zones(call, [&](Zone& zone) { reset_zone(call.world, zone); });
  if (count > 0) call.reply("{} reset.", counted(count, "zone"));
}

/// Nobody can check every floor of a zone first, so what players left there is spared.
void do_zpurge(Call& call) {
  std::set<const Zone*> zones;
  const int count = for_named_zones(call, [&](const Zone& zone) { zones.insert(&zone); });
  for (const Room& room : call.world.rooms()) {
    if (zones.contains(room.zone)) call.world.clear(room);
  }
  if (count > 0) call.reply("{} purged, but for what belongs to players.", counted(count, "zone"));
}

void do_links(Call& call) {
  const Zone* zone = take_zone(call);
  if (!zone) return;
  Table table{{{"From", true}, {"Going"}, {"To", true}, {"Zone", true}, {"Name"}}};
  for (const Room& room : call.world.rooms()) {
    for (const Exit& exit : room.exits) {
      if (room.zone != zone || !exit.to || exit.to->zone == zone) continue;
      const ZoneRecord& beyond = *exit.to->zone->record;
      table.rows.push_back(
          {std::to_string(room.vnum()), std::string(call.world.ruleset().name_of(exit.direction)),
           std::to_string(exit.to->vnum()), std::to_string(beyond.vnum), beyond.name});
    }
  }
  table.rows.empty() ? call.reply("No exit leaves that zone.") : call.actor.page(lay_out(table));
}

/// A reset command that loads, removes or attaches something.
struct ResetLine {
  VnumRef subject;
  Vnum room;
  std::string how;
  int line;
};

/// Follows a zone's commands, keeping track of the room, the mob and the object in hand.
class ResetReader {
 public:
  explicit ResetReader(const Lib& lib) : lib_(lib) {}

  std::optional<ResetLine> read(const ResetCommand& command) {
    std::optional<VnumRef> subject;
    for (const VnumRef& ref : vnum_refs(command.action)) {
      if (ref.kind == VnumRef::Kind::room) room_ = ref.vnum;
      if (ref.kind != VnumRef::Kind::room && !subject) subject = ref;
    }
    if (!subject) return std::nullopt;
    ResetLine line{*subject, room_, std::visit(*this, command.action), command.line};
    if (subject->loads) (subject->kind == VnumRef::Kind::mob ? mob_ : object_) = subject->vnum;
    return line;
  }

  std::string operator()(const reset::Give& give) const {
    return limited("given to " + mob(), give);
  }
  std::string operator()(const reset::Equip& equip) const {
    return limited("worn by " + mob(), equip);
  }
  std::string operator()(const reset::Put& put) const {
    return limited("put in " + object(put.container), put);
  }
  std::string operator()(const reset::Remove&) const { return "removed"; }
  std::string operator()(const reset::AttachTrigger& attach) const {
    if (attach.owner == TriggerOwner::room) return "attached to the room";
    return "attached to " + (attach.owner == TriggerOwner::mob ? mob() : object(object_));
  }
  std::string operator()(const auto& other) const {
    if constexpr (requires { other.max; }) return limited("loaded", other);
    return {};
  }

 private:
  static std::string limited(const std::string& how, const auto& command) {
    return fmt::format("{}, at most {}", how, command.max);
  }
  std::string mob() const { return fmt::format("{} [{}]", name_in(lib_.mobs, mob_), mob_); }
  std::string object(Vnum vnum) const {
    return fmt::format("{} [{}]", name_in(lib_.objects, vnum), vnum);
  }

  const Lib& lib_;
  Vnum room_ = no_vnum;
  Vnum mob_ = no_vnum;
  Vnum object_ = no_vnum;
};

void each_reset_line(const Lib& lib, const ZoneRecord& zone,
                     const std::function<void(const ResetLine&)>& visit) {
  ResetReader reader(lib);
  for (const ResetCommand& command : zone.commands) {
    if (const auto line = reader.read(command)) visit(*line);
  }
}

/// Adds a line for each record that is made with the trigger on it.
template <class Record>
void list_carriers(Text& text, std::string_view kind, const VnumTable<Record>& records,
                   Vnum trigger) {
  for (const Record& record : records) {
    if (std::ranges::count(record.triggers, trigger) > 0)
      text.line(fmt::format("On {} {}: {}", kind, record.vnum, record.name));
  }
}

void do_checkload(Call& call) {
  const Lib& lib = call.world.lib();
  const auto which = find_abbreviation(call.word(), vnum_kind_names);
  const auto vnum = parse_int(call.word());
  if (!which || !vnum || *which == ordinal(VnumRef::Kind::room)) return call.usage();
  const auto kind = static_cast<VnumRef::Kind>(*which);
  if (!lib.has(kind, *vnum)) return call.reply("There is none with that vnum.");
  Text text;
  for (const ZoneRecord& zone : lib.zones) {
    each_reset_line(lib, zone, [&](const ResetLine& one) {
      if (one.subject.kind != kind || one.subject.vnum != *vnum) return;
      text.line(fmt::format("[{}] {}: {} (zone {}, line {})", one.room,
                            name_in(lib.rooms, one.room), one.how, zone.vnum, one.line));
    });
  }
  if (kind == VnumRef::Kind::trigger) {
    list_carriers(text, "mob", lib.mobs, *vnum);
    list_carriers(text, "object", lib.objects, *vnum);
    list_carriers(text, "room", lib.rooms, *vnum);
  }
  text.empty() ? call.reply("No zone puts it anywhere.") : call.actor.page(text);
}

void tell_of_reset(const event::Reset& reset, const World& world) {
  for (const Character& player : world.players()) {
    if (player.prefers(Preference::zone_resets) && player.command_rank() >= Rank::implementor)
      player.tell(style::thing, "[ Zone {} has reset: {} ]", reset.zone.record->vnum,
                  reset.zone.record->name);
  }
}

}  // namespace

Text describe_zone(const World& world, const Zone& zone) {
  const ZoneRecord& record = *zone.record;
  const Lib& lib = world.lib();
  const auto count = [&](const auto& records, std::string_view noun) {
    return counted(std::ranges::count_if(
                       records, [&](const auto& one) { return is_in_range(record, one.vnum); }),
                   noun);
  };
  Text text;
  text.line(style::heading, fmt::format("Zone {}: {}", record.vnum, record.name));
  if (!record.builders.empty()) text.line("Built by " + record.builders);
  text.line(fmt::format("Vnums {}-{}   Levels {}   Flags: {}", record.bottom, record.top,
                        level_range(world.levels(), record.min_level, record.max_level),
                        list_of_flags(record.flags, world.ruleset().zone_flags)));
  text.line(fmt::format("Resets {}   Lifespan {} minutes   Age {}",
                        reset_mode_words.at(ordinal(record.mode)), record.lifespan / 1min,
                        (world.now() - zone.last_reset) / 1min));
  text.line(fmt::format("{}, {}, {}, {}, {} and {}", count(lib.rooms, "room"),
                        count(lib.mobs, "mob"), count(lib.objects, "object"),
                        count(lib.shops, "shop"), count(lib.triggers, "trigger"),
                        count(lib.quests, "quest")));
  return text;
}

Text list_zones(const World& world, const std::function<bool(const ZoneRecord&)>& test) {
  Table table{{{"Zone", true}, {"Name"}, {"Rooms"}, {"Age", true}, {"Lifespan", true}, {"Resets"}}};
  for (const Zone& zone : world.zones) {
    const ZoneRecord& record = *zone.record;
    if (!test(record)) continue;
    table.rows.push_back({std::to_string(record.vnum), record.name,
                          fmt::format("{}-{}", record.bottom, record.top),
                          std::to_string((world.now() - zone.last_reset) / 1min),
                          std::to_string(record.lifespan / 1min),
                          std::string(reset_mode_words.at(ordinal(record.mode)))});
  }
  return table.rows.empty() ? Text() : lay_out(table);
}

Text list_resets(const Room& room) {
  const Lib& lib = room.world->lib();
  Text text;
  each_reset_line(lib, *room.zone->record, [&](const ResetLine& one) {
    if (one.room != room.vnum()) return;
    text.line(fmt::format("Reset: {} {} is {}", vnum_kind_names.at(ordinal(one.subject.kind)),
                          one.subject.vnum, one.how));
  });
  return text;
}

void add_staff_zone_commands(Interpreter& interpreter) {
  interpreter.world.events.did_reset.listen(with(tell_of_reset, interpreter.world));
  interpreter.commands.add({
      {.names = "zreset",
       .who = Who::greater_gods,
       .run = do_zreset,
       .usage = " | ZONE | *",
       .help = "Resets this zone, another, or all."},
      {.names = "zpurge",
       .who = Who::gods,
       .run = do_zpurge,
       .usage = " | ZONE | *",
       .help = "Destroys the mobs and objects of this zone, another, or all. What belongs to "
               "players is spared."},
      {.names = "links",
       .who = Who::gods,
       .run = do_links,
       .usage = " | ZONE",
       .help = "Lists the exits that lead out of a zone."},
      {.names = "checkload",
       .who = Who::gods,
       .run = do_checkload,
       .usage = "mob VNUM | obj VNUM | trigger VNUM",
       .help = "Lists where the zones load a mob or an object, or what has a trigger."},
  });
}

}  // namespace mudlark::realm
