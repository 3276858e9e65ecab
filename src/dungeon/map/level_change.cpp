#include "dungeon/map/level_change.hpp"

#include "base/strings.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/map/layouts.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

constexpr int monster_start_distance = 8;
constexpr int boss_start_distance = 40;

constexpr int min_level_for_a_market = 6;

/// A bare square, in a room if one is wanted and can be found.
Point bare_floor(Run& run, bool in_room = false) {
  for (int tried = 0;; ++tried) {
    const Point at = vacant_floor(run);
    if (tried > 100 ||
        (!run.level.floor_items.contains(at) && (!in_room || run.level[at].has(Mark::room))))
      return at;
  }
}

void scatter(Run& run, int number, Ground ground) {
  for (; number > 0; --number)
    run.level[bare_floor(run)].become(ground,
                                      ground == Ground::trap ? run.roll_die(trap_kinds) - 1 : 0);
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

void place_items_and_traps(Run& run, Layout layout, int abundance) {
  const auto leave = [&](Item item, bool in_room) {
    run.level.floor_items.emplace(bare_floor(run, in_room), FloorItem{std::move(item)});
  };
  const bool has_rooms = layout == Layout::rooms || layout == Layout::hall;
  for (int left = roll_normal(run.dice, run.constants().room_objects, 3); left > 0; --left)
    leave(make_random_item(run, run.power()), has_rooms);
  for (int left = roll_normal(run.dice, run.constants().cash_piles, 3); left > 0; --left)
    leave(make_cash(run, run.power()), layout == Layout::hall);
  if (layout == Layout::hall) return;
  for (int left = roll_normal(run.dice, run.constants().stray_objects, 3); left > 0; --left)
    leave(make_random_item(run, run.power()), false);
  scatter(run, run.roll_die(abundance), Ground::trap);
  if (layout != Layout::rooms) return;
  scatter(run, run.roll_die(abundance), Ground::rubble);
  if (run.hero.level >= min_level_for_a_market && run.dice.one_in(5)) open_black_market(run);
}

void populate(Run& run, int number, int min_distance) {
  for (; number > 0; --number) {
    const Species& species = random_species(run);
    spawn(run, species, vacant_floor(run, min_distance));
  }
}

void descend_into(Run& run) {
  if (run.daily) {
    constexpr int levels = 1000;  // More than there are.
    const int place = run.city * 100 + run.depth;
    run.use_daily_dice(place + levels * ++run.visits[place]);
  }
  run.level = dig_level(run.dice, run.constants(), run.depth, run.power());
  run.at = {};
  run.at = vacant_floor(run);
  const Layout layout = layout_at(run.depth);
  const int abundance = std::clamp(run.power() / 3, 2, 10);
  build_stairs(run, layout);
  place_items_and_traps(run, layout, abundance);

  const bool boss_is_due = run.depth == cities.at(run.city).deepest && !run.boss_beaten;
  if (boss_is_due && run.city == last_city && run.day() >= run.constants().last_day) {
    run.say_bad("The office is bare, and the ashtray is cold. You are too late.");
  } else if (const Monster* boss = boss_is_due ? place_boss(run) : nullptr) {
    run.say_bad("Cigar smoke drifts from the {}. {} is on this level.",
                direction_towards(boss->at - run.at).name, capitalised(boss->species->the()));
  }
  const int crowd = layout == Layout::hall
                        ? run.roll_die(20)
                        : run.roll_die(layout == Layout::rooms ? 8 : 40) + abundance;
  populate(run, run.constants().min_monsters + crowd, monster_start_distance);
}

}  // namespace

Monster* place_boss(Run& run) {
  Monster* boss = spawn(run, run.data->boss_of(run.city), vacant_floor(run, boss_start_distance));
  if (boss) boss->is_city_boss = true;
  return boss;
}

void go_to_depth(Run& run, int depth) {
  run.depth = std::clamp(depth, 0, cities.at(run.city).deepest);
  run.deepest = std::max(run.deepest, run.depth);
  run.is_disturbed = true;
  if (run.in_town()) {
    run.level = build_town(Dice(run.seed + run.city));
    run.at = {};
    run.at = vacant_floor(run);
    populate(run, run.constants().townsfolk, 10);
  } else {
    descend_into(run);
  }
  update_field_of_view(run);
}

void climb_to_depth(Run& run, int depth) {
  const Ground way_back = depth > run.depth ? Ground::up_stairs : Ground::down_stairs;
  go_to_depth(run, depth);
  if (!run.in_town()) return run.level[run.at].become(way_back);
  // The town is the same at each visit, so there the hero goes to the stairs.
  std::vector<Point> stairs;
  run.level.each([&](Point at) {
    if (run.level[at].ground == way_back && is_vacant(run, at)) stairs.push_back(at);
  });
  if (!stairs.empty()) run.at = run.dice.pick(stairs);
  update_field_of_view(run);
}

void warn_if_too_deep(Run& run) {
  if (!run.in_town() && run.hero.level < run.depth + cities.at(run.city).power / 2)
    run.say_bad("Everything here looks bigger than you. There is no shame in the stairs up (<).");
}

}  // namespace mudlark::dungeon
