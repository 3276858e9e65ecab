#include "tools/simulate/stand_ins.hpp"

#include <algorithm>

namespace mudlark::tools {
namespace {

using namespace circle;

void add_record(Lib& lib, const Mention& mention) {
  const std::string name = "(a stand-in)";
  if (mention.vnum < 0 || lib.has(mention.kind, mention.vnum)) return;
  if (mention.kind == Mention::Kind::mob) lib.mobs.add({.vnum = mention.vnum, .name = name});
  if (mention.kind == Mention::Kind::object) lib.objects.add({.vnum = mention.vnum, .name = name});
  if (mention.kind == Mention::Kind::room) lib.rooms.add({.vnum = mention.vnum, .name = name});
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
      for (const Mention& mention : mentions(command.action)) add_record(lib, mention);
      const auto* door = std::get_if<reset::SetDoor>(&command.action);
      if (RoomRecord* room = door ? lib.rooms.find(door->room) : nullptr)
        add_door(*room, door->direction);
    }
  }
}

}  // namespace mudlark::tools
