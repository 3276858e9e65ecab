#include "tools/map/gazetteer.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "tools/export/fields.hpp"
#include "tools/map/drawing.hpp"
#include "tools/map/wording.hpp"

namespace mudlark::tools::map {
namespace {

using boost::json::array;
using boost::json::object;
using namespace circle;
using namespace fields;

object picture_json(const Drawing& drawing) {
  return {{"width", drawing.size.x}, {"height", drawing.size.y}, {"elements", drawing.elements}};
}

object zone_json(const Survey& survey, std::size_t position) {
  const Lib& lib = survey.lib();
  const ZoneRecord& zone = lib.zones[position];
  const Layout layout = lay_out(survey.sites_of(position));
  return {{"vnum", zone.vnum},
          {"name", uncoloured(zone.name, lib)},
          {"builders", uncoloured(zone.builders, lib)},
          {"summary", zone_summary(survey, position)},
          {"map", picture_json(draw_zone(survey, position, layout))},
          {"sketch", picture_json(sketch_zone(layout))}};
}

object way_json(const Way& way) {
  return {{"direction", name_of(way.direction)},
          {"to", way.to},
          {"key", vnum(way.key)},
          {"remarks", each(remarks_on(way), std::identity())}};
}

object find_json(const std::pair<const Find, int>& found) {
  const auto& [find, count] = found;
  return {{"vnum", find.object},
          {"count", count},
          {"carrier", vnum(find.carrier)},
          {"container", vnum(find.container)}};
}

object room_json(const Site& site, const Lib& lib) {
  const RoomRecord& room = *site.room;
  array traits = named(room.flags, room_flag_names);
  traits.emplace(traits.begin(), name_of(room.sector));
  if (site.shop) traits.emplace_back("shop");
  const auto mob_json = [](const auto& mob) {
    return object{{"vnum", mob.first}, {"count", mob.second}};
  };
  object all{{"vnum", room.vnum},
             {"zone", room.zone},
             {"name", uncoloured(room.name, lib)},
             {"text", uncoloured(room.description, lib)}};
  all["traits"] = std::move(traits);
  all["exits"] = each(site.ways, way_json);
  all["mobs"] = each(site.mobs, mob_json);
  all["items"] = each(site.finds, find_json);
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

std::string gazetteer(const Survey& survey) {
  const Lib& lib = survey.lib();
  array zones;
  for (std::size_t zone = 0; zone < lib.zones.size(); ++zone)
    zones.emplace_back(zone_json(survey, zone));
  object world;
  world["zones"] = std::move(zones);
  world["rooms"] =
      each(survey.sites(), [&](const auto& site) { return room_json(site.second, lib); });
  world["mobs"] = each(lib.mobs, [&](const MobRecord& mob) {
    Flags<MobFlag> flags = mob.flags;
    flags.clear(MobFlag::is_mob);
    array traits = named(flags, mob_flag_names);
    traits.emplace(traits.begin(), fmt::format("level {}", mob.level));
    return thing_json(mob, mob.description, std::move(traits), lib);
  });
  world["items"] = each(lib.objects, [&](const ObjectRecord& item) {
    array traits = named(item.wear, wear_flag_names);
    traits.emplace(traits.begin(), name_of(item.type));
    traits.emplace_back(fmt::format("worth {}", item.cost));
    return thing_json(item, "", std::move(traits), lib);
  });
  return serialize(world);
}

}  // namespace mudlark::tools::map
