#include "tools/map/atlas_json.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "tools/export/fields.hpp"
#include "tools/map/drawing.hpp"
#include "tools/map/labels.hpp"

namespace mudlark::tools::map {
namespace {

using boost::json::array;
using boost::json::object;
using namespace circle;
using namespace fields;

object picture_json(const Drawing& drawing) {
  return {{"width", drawing.size.x}, {"height", drawing.size.y}, {"elements", drawing.elements}};
}

object zone_json(const MapData& data, std::size_t position) {
  const Lib& lib = data.lib();
  const ZoneRecord& zone = lib.zones[position];
  const ZoneLayout layout = lay_out(data.rooms_in(position));
  return {{"vnum", zone.vnum},
          {"name", uncoloured(zone.name, lib)},
          {"builders", uncoloured(zone.builders, lib)},
          {"summary", zone_summary(data, position)},
          {"map", picture_json(draw_zone(data, position, layout))},
          {"sketch", picture_json(sketch_zone(layout))}};
}

object exit_json(const MapExit& map_exit, const Lib& lib) {
  return {{"direction", lib.ruleset->name_of(map_exit.direction)},
          {"to", map_exit.to},
          {"key", vnum(map_exit.key)},
          {"remarks", each(remarks_on(map_exit), std::identity())}};
}

object object_json(const std::pair<const LoadedObject, int>& found) {
  const auto& [find, count] = found;
  return {{"vnum", find.object},
          {"count", count},
          {"carrier", vnum(find.carrier)},
          {"container", vnum(find.container)}};
}

object room_json(const MapRoom& map_room, const Lib& lib) {
  const RoomRecord& room = *map_room.room;
  array traits = named(room.flags, lib.ruleset->room_flags);
  traits.emplace(traits.begin(), lib.ruleset->name_of(room.sector));
  if (map_room.shop) traits.emplace_back("shop");
  const auto mob_json = [](const auto& mob) {
    return object{{"vnum", mob.first}, {"count", mob.second}};
  };
  object all{{"vnum", room.vnum},
             {"zone", room.zone},
             {"name", uncoloured(room.name, lib)},
             {"text", uncoloured(room.description, lib)}};
  all["traits"] = std::move(traits);
  all["exits"] = each(map_room.exits, [&](const MapExit& one) { return exit_json(one, lib); });
  all["mobs"] = each(map_room.mobs, mob_json);
  all["items"] = each(map_room.objects, object_json);
  return all;
}

object thing_json(const auto& record, std::string_view text, array traits, const Lib& lib) {
  return {{"vnum", record.vnum},
          {"name", uncoloured(record.name, lib)},
          {"keywords", record.keywords.view()},
          {"text", uncoloured(text.empty() ? record.room_line.view() : text, lib)},
          {"traits", std::move(traits)}};
}

}  // namespace

std::string atlas_json(const MapData& data) {
  const Lib& lib = data.lib();
  array zones;
  for (std::size_t zone = 0; zone < lib.zones.size(); ++zone)
    zones.emplace_back(zone_json(data, zone));
  object world;
  world["zones"] = std::move(zones);
  world["rooms"] =
      each(data.map_rooms(), [&](const auto& map_room) { return room_json(map_room.second, lib); });
  world["mobs"] = each(lib.mobs, [&](const MobRecord& mob) {
    Flags<MobFlag> flags = mob.flags;
    flags.clear(MobFlag::is_mob);
    array traits = named(flags, lib.ruleset->mob_flags);
    traits.emplace(traits.begin(), fmt::format("level {}", mob.level));
    return thing_json(mob, mob.description, std::move(traits), lib);
  });
  world["items"] = each(lib.objects, [&](const ObjectRecord& item) {
    array traits = named(item.wear, lib.ruleset->wear_flags);
    traits.emplace(traits.begin(), lib.ruleset->name_of(item.type));
    traits.emplace_back(fmt::format("worth {}", item.cost));
    return thing_json(item, "", std::move(traits), lib);
  });
  return serialize(world);
}

}  // namespace mudlark::tools::map
