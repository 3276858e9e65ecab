#include "dungeon/map/arrival.hpp"

#include "base/strings.hpp"
#include "dungeon/items/making.hpp"
#include "dungeon/map/layouts.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int least_level_for_a_market = 6;

/// A bare square, in a room if one is wanted and can be found.
Point bare_floor(Run& run, bool in_room = false) {
  for (int tried = 0;; ++tried) {
    const Point at = vacant_floor(run);
    if (tried > 100 ||
        (!run.level.finds.contains(at) && (!in_room || run.level[at].has(Mark::room))))
      return at;
  }
}

void scatter(Run& run, int number, Ground ground) {
  for (; number > 0; --number)
    run.level[bare_floor(run)].become(ground, ground == Ground::trap ? run.die(trap_kinds) - 1 : 0);
}

void build_stairs(Run& run, Layout layout) {
  const auto number = [&] {
    if (layout == Layout::rooms) return run.dice.between(3, 5);
    return run.dice.between(6, layout == Layout::hall ? 8 : 10);
  };
  scatter(run, number(), Ground::up_stairs);
  if (run.depth < cities.at(run.city).deepest) scatter(run, number(), Ground::down_stairs);
}

/// Where it cannot be in anyone's way, since stepping on it is going in.
void open_black_market(Run& run) {
  for (int tried = 0; tried < 50; ++tried) {
    const Point at = bare_floor(run, true);
    if (std::ranges::all_of(
            compass, [&](const Direction& way) { return run.level[at + way.step].is_open(); }))
      return run.level[at].become(Ground::entrance, static_cast<int>(Building::black_market));
  }
}

void furnish(Run& run, Layout layout, int abundance) {
  const auto leave = [&](Item item, bool in_room) {
    run.level.finds.emplace(bare_floor(run, in_room), Find{std::move(item)});
  };
  const bool has_rooms = layout == Layout::rooms || layout == Layout::hall;
  for (int left = normal(run.dice, 8, 3); left > 0; --left)
    leave(make_find(run, run.power()), has_rooms);
  for (int left = normal(run.dice, 3, 3); left > 0; --left)
    leave(make_cash(run, run.power()), layout == Layout::hall);
  if (layout == Layout::hall) return;
  for (int left = normal(run.dice, 2, 3); left > 0; --left)
    leave(make_find(run, run.power()), false);
  scatter(run, run.die(abundance), Ground::trap);
  if (layout != Layout::rooms) return;
  scatter(run, run.die(abundance), Ground::rubble);
  if (run.hero.level >= least_level_for_a_market && run.dice.one_in(5)) open_black_market(run);
}

void people(Run& run, int number, int least_distance) {
  for (; number > 0; --number) {
    const Species& species = some_species(run);
    spawn(run, species, vacant_floor(run, least_distance));
  }
}

void descend_into(Run& run) {
  run.level = dig_level(run.dice, run.depth, run.power());
  run.at = {};
  run.at = vacant_floor(run);
  const Layout layout = layout_at(run.depth);
  const int abundance = std::clamp(run.power() / 3, 2, 10);
  build_stairs(run, layout);
  furnish(run, layout, abundance);

  const bool boss_is_due = run.depth == cities.at(run.city).deepest && !run.boss_beaten;
  if (boss_is_due && run.city == last_city && run.day() >= last_day) {
    run.warn("The office is bare, and the ashtray is cold. You are too late.");
  } else if (const Monster* boss = boss_is_due ? place_boss(run) : nullptr) {
    run.warn("Cigar smoke drifts from the {}. {} is on this level.",
             compass.at(bearing(boss->at - run.at)).name, capitalised(boss->species->the()));
  }
  const int crowd =
      layout == Layout::hall ? run.die(20) : run.die(layout == Layout::rooms ? 8 : 40) + abundance;
  people(run, 40 + crowd, 8);
}

}  // namespace

Monster* place_boss(Run& run) {
  Monster* boss = spawn(run, run.data->boss_of(run.city), vacant_floor(run, 40));
  if (boss) boss->is_quarry = true;
  return boss;
}

void arrive_at(Run& run, int depth) {
  run.depth = std::clamp(depth, 0, cities.at(run.city).deepest);
  run.deepest = std::max(run.deepest, run.depth);
  run.is_disturbed = true;
  if (run.in_town()) {
    run.level = build_town(Dice(run.seed + run.city));
    run.at = {};
    run.at = vacant_floor(run);
    people(run, 8, 10);
  } else {
    descend_into(run);
  }
  look_around(run);
}

void warn_if_too_deep(Run& run) {
  if (!run.in_town() && run.hero.level < run.depth + cities.at(run.city).power / 2)
    run.warn("Everything here looks bigger than you. There is no shame in the stairs up (<).");
}

}  // namespace mudlark::dungeon
