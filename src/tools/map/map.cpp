#include "tools/map/map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "tools/map/pages.hpp"
#include "tools/output_files.hpp"

namespace mudlark::tools {
namespace {

std::size_t find_zone(const map::MapData& data, circle::Vnum vnum) {
  const auto& zones = data.lib().zones;
  const auto found = std::ranges::find(zones, vnum, &circle::ZoneRecord::vnum);
  if (found == zones.end()) {
    throw Failure(
        fmt::format("there is no zone {}; without --zone, the atlas shows them all", vnum));
  }
  const auto position = static_cast<std::size_t>(found - zones.begin());
  if (data.rooms_in(position).empty()) throw Failure(fmt::format("zone {} has no rooms", vnum));
  return position;
}

}  // namespace

Report draw_map(const WorldSource& world, const MapOptions& options, Diagnostics& diagnostics) {
  if (extension_of(options.output) != (options.zone ? ".svg" : ".html")) {
    throw Failure("the output must be a .svg file with --zone, and a .html file without");
  }
  const auto lib = circle::load_lib(world.path, world.read_options, diagnostics);
  if (lib->zones.empty() || lib->rooms.size() == 0) {
    throw Failure(world.path + " has nothing to draw: a map needs zones and rooms");
  }
  const map::MapData data(*lib);
  const std::string parts = world.content + "/atlas";
  std::size_t rooms = lib->rooms.size();
  if (options.zone) {
    const std::size_t zone = find_zone(data, *options.zone);
    rooms = data.rooms_in(zone).size();
    replace_file(options.output, zone_sheet(data, zone, parts));
  } else {
    const std::string& name = lib->settings.name;
    replace_file(options.output, atlas_page(data, name.empty() ? "Atlas" : name, parts));
  }
  return {fmt::format("Drew {} in {}\n", counted(static_cast<std::int64_t>(rooms), "room"),
                      printable(options.output)),
          diagnostics.count(Severity::error) > 0 ? ExitStatus::failed : ExitStatus::ok};
}

}  // namespace mudlark::tools
