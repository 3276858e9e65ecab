#include "tools/map/map_data.hpp"

#include <algorithm>

namespace mudlark::tools::map {
namespace {

using namespace circle;
using namespace circle::reset;

/// Reads zone commands as if each one succeeded. Each kind that shows on a map is an overload.
class ResetReader {
 public:
  explicit ResetReader(std::map<Vnum, MapRoom>& map_rooms) : map_rooms_(map_rooms) {}

  void begin_zone() { mob_room_ = nullptr; }

  void operator()(const LoadMob& load) {
    mob_room_ = map_room(load.room);
    add_mob(load.mob, load.max);
  }
  void operator()(const LoadFollower& load) { add_mob(load.mob, load.max); }
  void operator()(const LoadObject& load) { add(map_room(load.room), {load.object}, load.max); }
  void operator()(const Give& give) { add(mob_room_, {give.object, mob_}, give.max); }
  void operator()(const Equip& equip) { add(mob_room_, {equip.object, mob_}, equip.max); }
  void operator()(const Put& put) {
    add(last_seen_[put.container], {put.object, no_vnum, put.container}, put.max);
  }

  void operator()(const SetDoor& door) {
    MapRoom* from = map_room(door.room);
    if (!from) return;
    for (MapExit& map_exit : from->exits) {
      if (map_exit.direction != door.direction) continue;
      if (door.state && (map_exit.door || door.state != DoorState::open))
        map_exit.door = door.state;
      if (door.secrecy) map_exit.hidden = door.secrecy != Secrecy::plain;
    }
  }

  void operator()(const Redirect& redirect) {
    MapRoom* from = map_room(redirect.room);
    if (!from || !map_room(redirect.to)) return;
    MapExit added{.direction = redirect.direction, .redirected = true};
    bool known = false;
    for (MapExit& map_exit : from->exits) {
      if (map_exit.direction != redirect.direction) continue;
      map_exit.redirected = true;
      known |= map_exit.to == redirect.to;
      added = map_exit;
    }
    added.to = redirect.to;
    const auto at = std::ranges::upper_bound(from->exits, added.direction, {}, &MapExit::direction);
    if (!known) from->exits.insert(at, added);
  }

  void operator()(const auto& /*any_other*/) {}

 private:
  MapRoom* map_room(Vnum vnum) {
    const auto found = map_rooms_.find(vnum);
    return found == map_rooms_.end() ? nullptr : &found->second;
  }

  void add_mob(Vnum mob, int max) {
    mob_ = mob;
    if (mob_room_ && max > 0) ++mob_room_->mobs[mob];
  }

  void add(MapRoom* where, const LoadedObject& find, int max) {
    if (!where || max <= 0) return;
    ++where->objects[find];
    last_seen_[find.object] = where;
  }

  std::map<Vnum, MapRoom>& map_rooms_;
  std::map<Vnum, MapRoom*> last_seen_;
  MapRoom* mob_room_ = nullptr;
  Vnum mob_ = no_vnum;
};

MapRoom map_room_of(const RoomRecord& room, const Lib& lib) {
  MapRoom map_room{.room = &room};
  for (const ExitRecord& exit : room.exits) {
    if (!lib.rooms.find(exit.to)) continue;
    MapExit& map_exit = map_room.exits.emplace_back(
        MapExit{.direction = exit.direction, .to = exit.to, .hidden = exit.hidden});
    if (exit.door) map_exit.door = DoorState::open;
    // Builders write key 0 for "none".
    if (exit.door && exit.key != 0) map_exit.key = exit.key;
  }
  return map_room;
}

}  // namespace

MapData::MapData(const Lib& lib) : lib_(lib), zones_(lib.zones.size()) {
  for (const RoomRecord& room : lib.rooms) map_rooms_.emplace(room.vnum, map_room_of(room, lib));
  ResetReader reader(map_rooms_);
  for (const ZoneRecord& zone : lib.zones) {
    reader.begin_zone();
    for (const ResetCommand& command : zone.commands) std::visit(reader, command.action);
  }
  for (const ShopRecord& shop : lib.shops) {
    for (const Vnum room : shop.rooms) {
      if (map_rooms_.contains(room)) map_rooms_.at(room).shop = true;
    }
  }
  for (auto& [vnum, map_room] : map_rooms_) {
    for (MapExit& map_exit : map_room.exits) {
      const std::vector<MapExit>& onward = map_rooms_.at(map_exit.to).exits;
      map_exit.one_way = std::ranges::find(onward, vnum, &MapExit::to) == onward.end();
    }
    zones_.at(map_room.room->zone).push_back(&map_room);
  }
}

}  // namespace mudlark::tools::map
