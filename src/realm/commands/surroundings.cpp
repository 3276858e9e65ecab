#include <algorithm>

#include "realm/actions/levels.hpp"
#include "realm/commands/commands.hpp"
#include "realm/commands/level_span.hpp"
#include "realm/interpreter/call.hpp"
#include "session/table.hpp"

// The time, the weather, and the parts of the world.
namespace mudlark::realm {
namespace {

void do_time(Call& call) {
  const Date date = call.world.date();
  const Lib& lib = call.world.lib();
  const bool darkover = lib.settings.darkover_months.value_or(lib.has_darkover_zone());
  call.reply("It is {}:00 on {}, day {} of the Month of {}, in the {} of the year {}.", date.hour,
             date.weekday_name(), date.day, date.month_name(darkover), date.season_name(),
             date.year);
}

void do_weather(Call& call) {
  if (call.room().has(RoomFlag::indoors)) return call.reply("You cannot see the sky from in here.");
  const Weather& now = call.world.calendar().weather;
  call.reply("{}, and the air feels as though it will turn {}.", now.description(),
             now.trend < 0 ? "fouler" : "fairer");
}

void do_areas(Call& call) {
  const auto span = parse_level_span(call.rest());
  if (!span) return call.usage();
  const auto& zones = call.world.zones;
  const bool any_listed =
      std::ranges::any_of(zones, [](const Zone& zone) { return zone.has(ZoneFlag::grid); });
  Table table{{{"Area"}, {"Levels"}}};
  for (const Zone& zone : zones) {
    if (zone.has(ZoneFlag::closed) || (any_listed && !zone.has(ZoneFlag::grid))) continue;
    const int max = zone.record->max_level;
    if (zone.record->min_level > span->max || (max >= 0 && max < span->min)) continue;
    table.rows.push_back(
        {zone.record->name,
         level_range(call.world.levels(), zone.record->min_level, zone.record->max_level)});
  }
  table.rows.empty() ? call.reply("No area suits that.") : call.actor.page(lay_out(table));
}

}  // namespace

void add_surroundings_commands(Commands& commands) {
  commands.add({
      {.names = "time",
       .run = do_time,
       .help = "Tells the hour and date. A game hour is 75 seconds."},
      {.names = "weather",
       .position = Position::resting,
       .run = do_weather,
       .help = "Looks at the sky."},
      {.names = "areas",
       .who = Who::players,
       .run = do_areas,
       .usage = " | LEVEL | 5-10",
       .help = "Lists the parts of the world, and whom they suit."},
  });
}

}  // namespace mudlark::realm
