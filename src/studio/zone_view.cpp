#include "studio/zone_view.hpp"

#include <map>

#include <fmt/core.h>

#include "realm/building/lookup.hpp"
#include "tools/map/layout.hpp"

namespace mudlark::studio {
namespace {

using namespace tools::map;

/// How each exit is drawn. One that has no line, such as the second of a pair, is not listed.
std::map<const MapExit*, std::string_view> routes_of(const ZoneLayout& layout) {
  std::map<const MapExit*, std::string_view> routes;
  for (const Connector& one : layout.connectors) {
    const std::string_view bent = one.near ? "curve" : "stub";
    routes[one.pair.out] = one.straight ? "straight" : bent;
    if (one.pair.back && !one.straight && !one.near) routes[one.pair.back] = "stub";
  }
  return routes;
}

object exit_view(const Lib& lib, const MapExit& way,
                 const std::map<const MapExit*, std::string_view>& routes) {
  const auto route = routes.find(&way);
  object view{{"direction", lib.ruleset->name_of(way.direction)},
              {"to", link_to(lib, RecordType::room, way.to)},
              {"route", route == routes.end() ? "none" : route->second},
              {"is_one_way", way.one_way},
              {"is_hidden", way.hidden}};
  if (way.door) view["door"] = door_state_names.at(ordinal(*way.door));
  return view;
}

std::string detail_of(const Lib& lib, RecordType type, Vnum vnum) {
  if (type == RecordType::mob) return fmt::format("level {}", lib.mobs.find(vnum)->level);
  if (type == RecordType::object)
    return std::string(lib.ruleset->name_of(lib.objects.find(vnum)->type));
  return {};
}

object records_in(const Lib& lib, const ZoneRecord& zone) {
  object all;
  for (const RecordType type : {RecordType::mob, RecordType::object, RecordType::shop,
                                RecordType::quest, RecordType::trigger}) {
    array& list = all[name_of(type)].emplace_array();
    for (const Vnum vnum : vnums_of(lib, type)) {
      if (vnum >= zone.bottom && vnum <= zone.top)
        list.emplace_back(link_to(lib, type, vnum)).get_object()["detail"] =
            detail_of(lib, type, vnum);
    }
  }
  return all;
}

}  // namespace

object zone_view(const Lib& lib, const ZoneRecord& zone) {
  const MapData data(lib);
  const std::vector<const MapRoom*>& map_rooms =
      data.rooms_in(static_cast<std::size_t>(&zone - lib.zones.data()));
  const ZoneLayout layout = map_rooms.empty() ? ZoneLayout() : lay_out(map_rooms);
  const auto routes = routes_of(layout);
  array rooms;
  for (std::size_t i = 0; i < map_rooms.size(); ++i) {
    const MapRoom& one = *map_rooms[i];
    const GridPosition& place = layout.positions[i];
    object room = link_to(lib, RecordType::room, one.room->vnum);
    room.insert({{"x", place.cell.x},
                 {"y", place.cell.y},
                 {"floor", place.floor},
                 {"terrain", ordinal(lib.ruleset->sectors[one.room->sector].terrain)},
                 {"mobs", one.mobs.size()},
                 {"objects", one.objects.size()},
                 {"has_shop", one.shop}});
    array& exits = room["exits"].emplace_array();
    for (const MapExit& way : one.exits) exits.emplace_back(exit_view(lib, way, routes));
    rooms.emplace_back(std::move(room));
  }
  object view;
  view["rooms"] = std::move(rooms);
  view["records"] = records_in(lib, zone);
  return view;
}

}  // namespace mudlark::studio
