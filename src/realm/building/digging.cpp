#include "realm/building/digging.hpp"

#include <fmt/core.h>

#include "base/failure.hpp"
#include "formats/editing/parts.hpp"
#include "formats/editing/values.hpp"
#include "realm/building/lookup.hpp"

namespace mudlark::realm::building {
namespace {

bool leads_somewhere(const RecordText& room, std::string_view direction) {
  const auto exit = find_exit(room, direction);
  return exit && room.number("to", *exit) > 0;
}

void lead(RecordText& room, std::string_view direction, Vnum to) {
  set_value(room, "to", std::to_string(to), dig_exit(room, direction));
}

using SideChange = std::function<void(Vnum room, std::string_view direction)>;

void change_sides(const Lib& lib, const Builder& builder, Vnum room, Direction direction,
                  const SideChange& change) {
  const Ruleset& rules = *lib.ruleset;
  change(room, rules.name_of(direction));
  const Direction back = rules.directions[direction].opposite;
  const ExitRecord* out =
      lib.rooms.contains(room) ? lib.rooms.find(room)->exit(direction) : nullptr;
  const RoomRecord* far = out ? lib.rooms.find(out->to) : nullptr;
  if (far && far->exit(back) && far->exit(back)->to == room &&
      !why_not_edit(lib, builder, RecordId::of(RecordType::room, far->vnum)))
    change(far->vnum, rules.name_of(back));
}

PartId existing_exit(const RecordText& room, std::string_view direction) {
  const auto exit = find_exit(room, direction);
  if (!exit) throw Failure(fmt::format("there is no exit {}", direction));
  return *exit;
}

/// With no state, the door's resets go.
void reset_door(const Lib& lib, WorldFiles& files, Vnum room, std::string_view direction,
                const std::string& state) {
  const ZoneRecord* home = zone_of(lib, RecordType::room, room);
  if (!home) return;
  WorkingCopy copy = open_copy(lib, files, RecordType::zone, home->vnum);
  RecordText& zone = copy.record;
  bool is_set = false;
  for (std::size_t i = zone.count("resets"); i-- > 0;) {
    const PartId reset{"resets", i};
    const auto value = [&](std::string_view name) {
      return value_of(zone, field_called(zone, name, reset));
    };
    if (letter_of(zone, reset) != 'D' || zone.number("room", reset) != room ||
        value("direction") != direction)
      continue;
    if (state.empty()) {
      zone.erase(reset);
    } else if (!std::exchange(is_set, true)) {
      set_value(zone, "state", (value("state").starts_with("hidden-") ? "hidden-" : "") + state,
                reset);
    }
  }
  if (!is_set && !state.empty() && state != "open") {
    const PartId reset = add_reset(zone, 'D', zone.count("resets"));
    set_value(zone, "room", std::to_string(room), reset);
    set_value(zone, "direction", direction, reset);
    set_value(zone, "state", state, reset);
    remark_on_reset(lib, zone, reset);
  }
  files.save(copy);
}

}  // namespace

Vnum dig(const Lib& lib, WorldFiles& files, const Tunnel& tunnel) {
  const Ruleset& rules = *lib.ruleset;
  const std::string_view direction = rules.name_of(tunnel.direction);
  WorkingCopy here = open_copy(lib, files, RecordType::room, tunnel.from);
  if (tunnel.to == "-1") {
    here.record.erase(existing_exit(here.record, direction));
    files.save(here);
    return no_vnum;
  }
  if (leads_somewhere(here.record, direction))
    throw Failure(
        fmt::format("there is an exit {} already. 'dig {} -1' removes it", direction, direction));
  const Vnum to = vnum_to_edit(lib, RecordType::room, tunnel.to, tunnel.from);
  if (to == 0) throw Failure("the files take an exit to room 0 for none");
  lead(here.record, direction, to);
  files.save(here);

  WorkingCopy there = open_copy(lib, files, RecordType::room, to);
  if (!there.original && !tunnel.name.empty()) set_value(there.record, "name", tunnel.name);
  if (!there.original && !tunnel.sector.empty()) set_value(there.record, "sector", tunnel.sector);
  const std::string_view back = rules.name_of(rules.directions[tunnel.direction].opposite);
  if (!leads_somewhere(there.record, back)) lead(there.record, back, tunnel.from);
  files.save(there);
  return to;
}

void hang_door(const Lib& lib, WorldFiles& files, const Builder& builder, Vnum room,
               Direction direction, const DoorPlan& plan) {
  change_sides(lib, builder, room, direction, [&](Vnum side, std::string_view way) {
    WorkingCopy copy = open_copy(lib, files, RecordType::room, side);
    const PartId exit = existing_exit(copy.record, way);
    const bool has_door = plan.door != "none";
    set_value(copy.record, "door", plan.door, exit);
    set_value(copy.record, "keywords", has_door && plan.keywords.empty() ? "door" : plan.keywords,
              exit);
    set_value(copy.record, "key", has_door ? plan.key : "-1", exit);
    files.save(copy);
    reset_door(lib, files, side, way, has_door ? plan.state : "");
  });
}

void remove_exit(const Lib& lib, WorldFiles& files, const Builder& builder, Vnum room,
                 Direction direction) {
  change_sides(lib, builder, room, direction, [&](Vnum side, std::string_view way) {
    WorkingCopy copy = open_copy(lib, files, RecordType::room, side);
    copy.record.erase(existing_exit(copy.record, way));
    files.save(copy);
    reset_door(lib, files, side, way, "");
  });
}

}  // namespace mudlark::realm::building
