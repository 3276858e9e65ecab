#include "tools/simulate/stand_ins.hpp"

#include <algorithm>

namespace mudlark::tools {
namespace {

using namespace circle;

void add_record(Lib& lib, const VnumRef& ref) {
  const std::string name = "(a stand-in)";
  if (ref.vnum < 0 || lib.has(ref.kind, ref.vnum)) return;
  if (ref.kind == VnumRef::Kind::mob) lib.mobs.add({.vnum = ref.vnum, .name = name});
  if (ref.kind == VnumRef::Kind::object) lib.objects.add({.vnum = ref.vnum, .name = name});
  if (ref.kind == VnumRef::Kind::room) lib.rooms.add({.vnum = ref.vnum, .name = name});
}

void add_door(RoomRecord& room, Direction direction) {
  if (room.exit(direction)) return;
  room.exits.insert(std::ranges::lower_bound(room.exits, direction, {}, &ExitRecord::direction),
                    {.direction = direction, .door = true});
}

}  // namespace

void add_stand_ins(Lib& lib) {
  for (const ZoneRecord& zone : lib.zones) {
    for (const ResetCommand& command : zone.commands) {
      for (const VnumRef& ref : vnum_refs(command.action)) add_record(lib, ref);
      const auto* door = std::get_if<reset::SetDoor>(&command.action);
      if (RoomRecord* room = door ? lib.rooms.find(door->room) : nullptr)
        add_door(*room, door->direction);
    }
  }
}

}  // namespace mudlark::tools
