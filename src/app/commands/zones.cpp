#include "tools/zones.hpp"

#include "app/commands/commands.hpp"
#include "app/output.hpp"

namespace mudlark::app {
namespace {

struct ZoneRequest {
  tools::WorldSource world;
  tools::ZoneOptions options;
  std::string folder;
};

std::shared_ptr<ZoneRequest> zone_request(const std::string& content) {
  return std::make_shared<ZoneRequest>(ZoneRequest{.world = {.content = content}});
}

cli::Argument world_to_change(ZoneRequest& own) {
  return cli::required(
      cli::text("DIR", "DIR", own.world.path, "A lib folder, or its world folder"));
}

/// For the commands that add one.
std::vector<cli::Argument> with_zone_options(ZoneRequest& own,
                                             std::vector<cli::Argument> arguments) {
  arguments.insert(
      arguments.end(),
      {cli::number("--number", own.options.number, {},
                   "The zone's number (the lowest that is free)"),
       cli::number("--bottom", own.options.bottom, {}, "Its first vnum (100 times its number)"),
       cli::text("--name", "TEXT", own.options.name, "What it is called"),
       cli::text("--builders", "NAMES", own.options.builders, "The characters who may edit it"),
       format_option(own.options.format)});
  return with_read_options(own.world.read_options, std::move(arguments));
}

cli::Command new_zone_command(const std::string& content) {
  const auto own = zone_request(content);
  return {.name = "new",
          .summary = "Add an empty zone to a world",
          .details = "It has one room, and is closed to mortals.",
          .arguments = with_zone_options(
              *own, {world_to_change(*own), cli::number("--size", own->options.size, {1, 1'000'000},
                                                        "How many vnums it has (100)")}),
          .examples = {{"mudlark zone new lib --name Millbrook --builders Wren",
                        "Makes a zone that Wren can edit in the game."}},
          .run = [own] { return print_report(tools::new_zone(own->world, own->options)); }};
}

cli::Command export_zone_command(const std::string& content) {
  const auto own = zone_request(content);
  return {
      .name = "export",
      .summary = "Write one zone as a folder that can be shared",
      .arguments = with_read_options(
          own->world.read_options,
          {world_to_change(*own),
           cli::required(cli::number("ZONE", own->options.number, {}, "The zone's number")),
           cli::required(cli::text("--output", "DIR", own->folder, "A new or empty folder"))}),
      .examples = {{"mudlark zone export lib 30 --output town",
                    "Writes zone 30, with its rooms, mobs, objects, shops, quests and triggers."}},
      .run = [own] {
        return print_report(tools::export_zone(own->world, *own->options.number, own->folder));
      }};
}

cli::Command import_zone_command(const std::string& content) {
  const auto own = zone_request(content);
  return {.name = "import",
          .summary = "Add a shared zone to a world, under new vnums",
          .details =
              "Its exits, resets, shops, keys and scripts are renumbered, and what could not be is "
              "listed. It starts closed to mortals.",
          .arguments = with_zone_options(
              *own,
              {world_to_change(*own),
               cli::required(cli::text("FROM", "DIR", own->folder, "A folder that has one zone"))}),
          .examples = {{"mudlark zone import lib town",
                        "Adds the zone in the lowest range that is free."}},
          .run = [own] {
            return print_report(tools::import_zone(own->world, own->folder, own->options));
          }};
}

}  // namespace

cli::Command zone_command(const std::string& content) {
  return {.name = "zone",
          .summary = "Make a zone, or share one",
          .examples = {{"mudlark zone new lib", "Adds an empty zone."}},
          .commands = {new_zone_command(content), export_zone_command(content),
                       import_zone_command(content)}};
}

}  // namespace mudlark::app
