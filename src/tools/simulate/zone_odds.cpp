#include "tools/simulate/zone_odds.hpp"

#include <algorithm>

#include "realm/model/world.hpp"
#include "realm/ticks/resets.hpp"
#include "tools/simulate/reports.hpp"

namespace mudlark::tools {
namespace {

using namespace realm;

bool depends_on_luck(const ResetCommand& command) {
  return command.percent < 100 || std::holds_alternative<reset::Chance>(command.action) ||
         std::holds_alternative<reset::InMonths>(command.action) ||
         std::holds_alternative<reset::Purge>(command.action);
}

void take_back(World& world, const std::vector<Entity>& made) {
  for (const Entity one : made) {
    if (const Character* mob = one.character()) world.destroy(*mob);
    if (const Object* item = one.object()) world.destroy(*item);
  }
  world.end_turn();
}

}  // namespace

std::map<int, LineOdds> odds_of_zone(const circle::Lib& lib, const circle::ZoneRecord& zone) {
  constexpr int months = realm::months_per_year;
  const int runs = std::ranges::any_of(zone.commands, depends_on_luck) ? 60 * months : 1;
  Dice dice(1);
  Timers timers({});
  UndoLog undo;
  World world(lib, lib.prose, dice, timers, undo);
  // What the zones before it load counts against its limits.
  const auto own = std::ranges::find(world.zones, &zone, &Zone::record);
  for (auto earlier = world.zones.begin(); earlier != own; ++earlier) reset_zone(world, *earlier);
  world.end_turn();

  std::map<int, LineOdds> by_line;
  for (int run = 0; run < runs; ++run) {
    world.set_calendar({.epoch = timers.now() - game_month * (run % months)});
    own->disabled.assign(own->disabled.size(), false);
    ResetReasons reasons;
    std::vector<Entity> made;
    reset_zone(world, *own, [&](const ResetStep& step) {
      LineOdds& line = by_line[step.command.line];
      step.outcome == Outcome::done ? void(line.odds += 1.0 / runs)
                                    : void(line.reason = reasons.why_not(world, step));
      made.push_back(step.made);
    });
    if (runs > 1) take_back(world, made);
  }
  return by_line;
}

}  // namespace mudlark::tools
