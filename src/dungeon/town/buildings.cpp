#include "dungeon/town/buildings.hpp"

#include "dungeon/town/offices.hpp"
#include "dungeon/town/store.hpp"
#include "dungeon/town/trade.hpp"

namespace mudlark::dungeon {
namespace {

constexpr Money night_entry = 500;

}  // namespace

void enter(Run& run, Building building) {
  settle_trades(run);
  run.visit = {};
  if (building == Building::offices) return run.open(offices);
  if (run.in_town() && run.is_night()) {
    if (building != Building::black_market)
      return run.say("Shut until 06:00. The hotel is in the offices.");
    if (run.hero.cash < night_entry)
      return run.say("A hatch opens. \"Show me {}.\" The hatch shuts.", dollars(night_entry));
  }
  open_store(run, building);
}

}  // namespace mudlark::dungeon
