#include "dungeon/input/movement_commands.hpp"

#include "base/strings.hpp"
#include "dungeon/actions/foes_in_the_way.hpp"
#include "dungeon/actions/journey.hpp"
#include "dungeon/actions/travel.hpp"
#include "dungeon/input/prompts.hpp"
#include "dungeon/items/naming.hpp"
#include "dungeon/town/building_table.hpp"
#include "dungeon/view/descriptions.hpp"
#include "dungeon/view/monster_pages.hpp"

namespace mudlark::dungeon {
namespace {

Action walk_to(Point place, RouteRisk max = RouteRisk::forcing) {
  return [=](Run& run) {
    if (!travel(run, [place](Point at) { return at == place; }, max))
      run.say("You know of no way there.");
  };
}

std::string what_is_at(const Run& run, Point at) {
  const Monster* monster = run.level.monster_at(at);
  if (monster && monster->is_seen) return monster->species->a();
  if (run.level.has_chest(at))
    return describe(run, run.level.floor_items.at(at).item) + ", a chest";
  const Square& square = run.level[at];
  if (square.ground == Ground::trap && square.has(Mark::revealed))
    return describe(square) + ", a trap";
  if (square.ground == Ground::open_door) return "an open door";
  std::string feature = describe(square);
  if (!feature.empty()) return feature;
  return square.is_wall() ? "the wall" : "something";
}

/// For a line that names its place, by what is there or by the way to it.
Dialogue places_menu(const Run& run, const SquareAction& action, const std::vector<Point>& places) {
  Dialogue menu{.title = std::string(action.question)};
  for (const Point at : places) {
    const Direction way =
        at == run.at ? Direction{.name = "here", .keypad = '5'} : direction_towards(at - run.at);
    menu.choices.push_back({way.keypad, fmt::format("{}, {}", what_is_at(run, at), way.name),
                            std::string(way.initials),
                            [what = &action, at](Run& chosen) { work_at(chosen, *what, at); }});
  }
  return menu;
}

}  // namespace

void choose_where(Run& run, const SquareAction& action) {
  std::vector<Point> places;
  run.level.each_near(run.at, 1, [&](Point at) {
    if (action.applies(run, at)) places.push_back(at);
  });
  if (places.empty()) return run.say("{}", action.refusal);
  if (run.must_ask) return run.ask(places_menu(run, action, places));
  // A chest underfoot has no direction.
  if (places.size() == 1 || action.applies(run, run.at))
    return work_at(run, action, places.size() == 1 ? places.front() : run.at);
  ask_direction(run, std::string(action.question), [what = &action](Run& chosen, Point way) {
    if (!what->applies(chosen, chosen.at + way)) return chosen.say("{}", what->refusal);
    work_at(chosen, *what, chosen.at + way);
  });
}

void choose_dash(Run& run) { ask_direction(run, "Run which way?", dash); }

void choose_destination(Run& run) {
  const Level& level = run.level;
  Dialogue menu{.title = "Go where?"};
  std::map<Building, Point> entrances;
  level.each([&](Point at) {
    if (level[at].ground == Ground::entrance && level[at].has(Mark::known))
      entrances[static_cast<Building>(level[at].detail)] = at;
  });
  for (const auto& [building, at] : entrances)
    menu.offer(capitalised(building_table[building].name), offset_of(run, at), walk_to(at));
  if (const Monster* boss = level.city_boss())
    menu.offer("Follow the cigar smoke", std::string(direction_towards(boss->at - run.at).name),
               walk_to(boss->at, RouteRisk::guessing));
  for (const Point at : floor_items_by_distance(run)) {
    if (at != run.at)
      menu.offer(describe(run, level.floor_items.at(at).item), offset_of(run, at), walk_to(at));
  }
  ask_or_assume(run, std::move(menu), "You know of nowhere worth going. Explore (Tab).");
}

void seek_stairs(Run& run, Ground stairs) {
  if (run.level[run.at].ground == stairs) return take_stairs(run);
  if (stairs == Ground::up_stairs && run.in_town())
    return run.say("This is as high as the city goes. The < here is the offices: go (_) there.");
  if (stairs == Ground::down_stairs && run.depth == cities.at(run.city).deepest)
    return run.say("This is as low as the city goes.");
  const Goal is_stairs = [&](Point at) { return run.level[at].ground == stairs; };
  if (find_route(run, is_stairs, RouteRisk::forcing).empty())
    run.say_quietly(Tone::plain, stairs == Ground::up_stairs
                                     ? "You follow the signs to the exit."
                                     : "You follow the smell of the floor below.");
  if (!travel(run, is_stairs, RouteRisk::guessing))
    return run.say("There is no way through to the stairs, short of tunnelling.");
  if (run.is_disturbed) return;
  // Above the stairs down is the place to rest, so the hero waits there to be told again.
  stairs == Ground::up_stairs ? take_stairs(run) : run.say("You are at the stairs down.");
}

void point_at(Run& run, Point at) {
  if (!run.level.contains(at)) return;
  if (at == run.at) {
    const Ground ground = run.level[at].ground;
    if (ground == Ground::up_stairs || ground == Ground::down_stairs) take_stairs(run);
  } else if (distance(run.at, at) == 1) {
    step(run, at - run.at);
  } else if (foe_at(run, at)) {
    run.ask(monster_page(run, *run.level.monster_at(at)));
  } else if (!travel_towards(run, at)) {
    run.say("You know of no way there.");
  }
}

}  // namespace mudlark::dungeon
