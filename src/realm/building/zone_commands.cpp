#include "base/failure.hpp"
#include "formats/editing/new_zone.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/commands.hpp"
#include "realm/building/lookup.hpp"
#include "realm/staff/zones.hpp"

namespace mudlark::realm::building {
namespace {

using ZoneChange = std::function<void(RecordText&)>;

void change_zone(const Lib& lib, WorldFiles& files, Vnum zone, const ZoneChange& change) {
  WorkingCopy copy = open_copy(lib, files, RecordType::zone, zone);
  change(copy.record);
  files.save(copy);
}

/// The zone that is named, or else the builder's.
void change_named_zone(Call& call, Workshop& workshop, const ZoneChange& change) {
  const bool is_here = call.rest().empty() || call.rest() == ".";
  const std::string typed =
      is_here ? std::to_string(call.room().zone->record->vnum) : std::string(call.rest());
  workshop.submit(call, [typed, change](const Lib& lib, WorldFiles& files) {
    change_zone(lib, files, existing_vnum(lib, RecordType::zone, typed, no_vnum), change);
  });
}

void do_zopen(Call& call, Workshop& workshop) {
  change_named_zone(call, workshop, [is_closed = call.name() == "zclose"](RecordText& zone) {
    set_closed(zone, is_closed);
  });
}

void do_zlock(Call& call, Workshop& workshop) {
  const bool locks = call.name() == "zlock";
  const auto change = [locks](RecordText& zone) {
    set_value(zone, "flags", locks ? "+no-building" : "-no-building");
  };
  const std::string words = lowered(call.rest());
  if (words == "list") {
    const Text list = list_zones(call.world, [locks](const ZoneRecord& zone) {
      return zone.flags.has(ZoneFlag::no_building) == locks;
    });
    return list.empty() ? call.reply("There are none.") : call.actor.page(list);
  }
  if (words != "all" && words != "all all") return change_named_zone(call, workshop, change);
  workshop.submit(call, [change, locks, only_grid = locks && words == "all"](const Lib& lib,
                                                                             WorldFiles& files) {
    for (const ZoneRecord& zone : lib.zones) {
      if (zone.flags.has(ZoneFlag::no_building) != locks &&
          (!only_grid || zone.flags.has(ZoneFlag::grid)))
        change_zone(lib, files, zone.vnum, change);
    }
  });
}

}  // namespace

void start_zone(Call& call, Workshop& workshop) {
  std::optional<ZonePlan> given;
  if (!call.rest().empty()) {
    const std::array numbers{parse_int(call.word()), parse_int(call.word()),
                             parse_int(call.word())};
    if (std::ranges::count(numbers, std::optional<int>()) > 0) return call.usage();
    given = ZonePlan{*numbers[0], *numbers[1], *numbers[2]};
  }
  workshop.submit(call,
                  [given, name = std::string(call.rest())](const Lib& lib, WorldFiles& files) {
                    make_zone(lib, files, given ? *given : free_zone(lib), name, "");
                  });
}

void add_zone_commands(Commands& commands, Workshop& workshop) {
  commands.add({
      {.names = "zopen zclose",
       .who = Who::greater_gods,
       .run = with(do_zopen, workshop),
       .usage = " | ZONE",
       .help = "Opens a zone to mortals, or closes it. A closed zone also keeps its goods in."},
      {.names = "zlock zunlock",
       .who = Who::gods,
       .run = with(do_zlock, workshop),
       .usage = " | ZONE | list | all | all all",
       .help = "Locks a zone against all building, or unlocks it. 'zlock all' takes those flagged "
               "grid, and 'zlock all all' every one."},
  });
}

}  // namespace mudlark::realm::building
