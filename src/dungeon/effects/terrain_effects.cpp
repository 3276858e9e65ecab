#include "dungeon/effects/terrain_effects.hpp"

#include "base/strings.hpp"
#include "dungeon/combat/damage.hpp"
#include "dungeon/combat/projectiles.hpp"
#include "dungeon/hero/inventory.hpp"
#include "dungeon/items/generation.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/map/spawning.hpp"

namespace mudlark::dungeon {
namespace {

/// Detection covers a window of 66 by 22 round the hero, and as much again above and below.
constexpr Point detection_reach{33, 22};

/// Counts the squares for which `look` returns true, and says so.
template <class Look>
bool detect_squares(Run& run, std::string_view what, Look look) {
  int found = 0;
  run.level.each(run.at - detection_reach, run.at + detection_reach,
                 [&](Point at) { found += look(run.level[at], at) ? 1 : 0; });
  if (found > 0) run.say("You locate {}.", counted(found, what));
  return found > 0;
}

bool reveal(Square& square) {
  square.set(Mark::known);
  square.set(Mark::revealed);
  return true;
}

bool locate_floor_item(Run& run, Point at, bool cash) {
  const auto found = run.level.floor_items.find(at);
  if (found == run.level.floor_items.end() || (found->second.item.tval == Tval::cash) != cash)
    return false;
  return found->second.is_seen = true;
}

bool is_bare(const Run& run, Point at) {
  return run.level[at].ground == Ground::floor && !run.level.floor_items.contains(at) &&
         is_vacant(run, at);
}

bool surround(Run& run, Ground ground) {
  bool any = false;
  run.level.each_near(run.at, 1, [&](Point at) {
    if (!is_bare(run, at)) return;
    run.level[at].become(ground, ground == Ground::trap ? run.roll_die(trap_kinds) - 1 : 0);
    any = true;
  });
  return any;
}

bool wreck(Square& square) {
  const bool is_door = square.is_door() || square.ground == Ground::secret_door;
  if (!is_door && square.ground != Ground::trap) return false;
  square.become(Ground::floor);
  return true;
}

/// Stairs and entrances are spared, so that nobody is left with no way off a level.
bool can_cave_in(const Run& run, Point at) {
  const Ground ground = run.level[at].ground;
  return at != run.at && ground != Ground::bedrock && ground != Ground::up_stairs &&
         ground != Ground::down_stairs && ground != Ground::entrance;
}

void cave_in(Run& run, Point at, Ground under) {
  run.level.floor_items.erase(at);
  run.level[at].become(under);
}

bool refuses_quake(Run& run) {
  if (run.in_town()) run.say("The street shudders, but it was built to code.");
  return run.in_town();
}

}  // namespace

bool light_area(Run& run) {
  const bool sees = !run.hero.is(Condition::blind);
  for (const Point at : surroundings(run.level, run.at)) {
    run.level[at].set(Mark::lit);
    if (sees) run.level[at].set(Mark::known);
  }
  if (sees) run.say("The lights come on.");
  return sees;
}

bool darken_area(Run& run) {
  for (const Point at : surroundings(run.level, run.at)) run.level[at].set(Mark::lit, false);
  if (run.hero.is(Condition::blind)) return false;
  run.say("Somewhere, a fuse blows.");
  return true;
}

bool map_area(Run& run) {
  run.level.each(run.at - detection_reach, run.at + detection_reach, [&](Point at) {
    if (run.level[at].is_passable())
      run.level.each_near(at, 1, [&](Point near) { run.level[near].set(Mark::known); });
  });
  run.say("You obtain the floor plans.");
  return true;
}

bool find_cash(Run& run) {
  return detect_squares(run, "hoard", [&](Square& square, Point at) {
    return (square.has(Mark::cash) && reveal(square)) || locate_floor_item(run, at, true);
  });
}

bool find_objects(Run& run) {
  return detect_squares(run, "object",
                        [&](Square&, Point at) { return locate_floor_item(run, at, false); });
}

bool find_traps(Run& run) {
  return detect_squares(run, "trap", [](Square& square, Point) {
    return square.ground == Ground::trap && reveal(square);
  });
}

bool find_doors(Run& run) {
  return detect_squares(run, "exit", [](Square& square, Point) {
    if (square.ground == Ground::secret_door) square.become(Ground::shut_door);
    return (square.is_door() || square.ground == Ground::up_stairs ||
            square.ground == Ground::down_stairs) &&
           reveal(square);
  });
}

bool make_traps(Run& run) {
  if (!surround(run, Ground::trap)) return false;
  run.say_bad("You hear a number of small springs being wound.");
  return true;
}

bool make_doors(Run& run) {
  if (!surround(run, Ground::shut_door)) return false;
  run.say("You are suddenly in a cupboard.");
  return true;
}

bool make_food(Run& run) {
  Item meal{run.data->stock_at(1)};
  meal.number = 1;
  if (!place_item(run, run.at, {meal, true})) return false;
  run.say_good("A meal is delivered.");
  pick_up(run, false);
  return true;
}

bool draw_rune(Run& run) {
  if (run.level[run.at].ground != Ground::floor) return false;
  run.level[run.at].become(Ground::rune);
  run.say("A No Entry sign burns itself into the floor.");
  return true;
}

bool wreck_near(Run& run) {
  bool any = false;
  run.level.each_near(run.at, 1, [&](Point at) { any |= wreck(run.level[at]); });
  if (any) run.say("Hinges and springs fly everywhere.");
  return any;
}

bool quake(Run& run) {
  if (refuses_quake(run)) return true;
  run.say_bad("The whole level shrugs.");
  run.level.each_near(run.at, 8, [&](Point at) {
    if (!can_cave_in(run, at) || !run.dice.one_in(8)) return;
    if (Monster* monster = run.level.monster_at(at)) {
      damage_monster(run, *monster, run.dice.roll({4, 8}));
    } else {
      cave_in(run, at, run.level[at].is_open() ? Ground::rubble : Ground::floor);
    }
  });
  return true;
}

bool destroy_area(Run& run) {
  if (refuses_quake(run)) return true;
  run.say_bad("The neighbourhood is redeveloped.");
  run.level.each_near(run.at, 15, [&](Point at) {
    if (distance(run.at, at) > 15 || !can_cave_in(run, at)) return;
    Monster* monster = run.level.monster_at(at);
    if (monster && monster->is_city_boss) return;
    if (monster) remove_monster(*monster);
    // Only rubble falls where there was a way through, which so stays one.
    const Ground solid = run.level[at].is_passable() ? Ground::rubble : Ground::quartz;
    cave_in(run, at, run.dice.one_in(3) ? solid : Ground::floor);
    run.level[at].marks = 0;
  });
  add_condition(run, Condition::blind, 10 + run.roll_die(10));
  return true;
}

bool wreck_in_line(Run& run, Point aim) {
  bool any = false;
  for (const Point at : run.level.line_through(run.at, run.at + aim, longest_shot)) {
    if (!run.level[at].is_passable()) break;
    any |= wreck(run.level[at]);
  }
  if (any) run.say("Hinges and springs fly everywhere.");
  return any;
}

bool disarm_in_line(Run& run, Point aim) {
  bool any = false;
  for (const Point at : run.level.line_through(run.at, run.at + aim, longest_shot)) {
    Square& square = run.level[at];
    if (!square.is_passable()) break;
    if (run.level.has_chest(at)) {
      run.level.floor_items.at(at).item.flags &= 0xFF00'0000U;
      any = true;
    }
    if (square.ground == Ground::trap || !square.is_open()) {
      any |= square.ground != Ground::rubble;
      if (square.ground != Ground::rubble)
        square.become(square.is_open() ? Ground::floor : Ground::shut_door);
    }
    if (!square.is_open()) break;
  }
  if (any) run.say("Something goes click, harmlessly.");
  return any;
}

bool dissolve_wall(Run& run, Point aim) {
  if (Monster* monster = first_in_line(run, aim); monster && monster->is(Nature::dissolves)) {
    run.say("{} runs like wax.", the(*monster));
    damage_monster(run, *monster, 100);
    return true;
  }
  const int flown = static_cast<int>(line_of_fire(run, aim).size());
  const Point at = run.level.line_through(run.at, run.at + aim, flown + 1).back();
  if (run.level[at].is_open() || run.level[at].ground == Ground::bedrock) return false;
  run.say("A piece of the scenery slumps into porridge.");
  clear_rock(run, at);
  return true;
}

bool build_wall(Run& run, Point aim) {
  if (refuses_quake(run)) return true;
  bool any = false;
  for (const Point at : line_of_fire(run, aim, 10)) {
    if (Monster* monster = run.level.monster_at(at)) {
      damage_monster(run, *monster, run.dice.roll({4, 8}));
    } else if (can_cave_in(run, at)) {
      cave_in(run, at, Ground::magma);
      any = true;
    }
  }
  if (any) run.say("A wall goes up, without planning permission.");
  return any;
}

void clear_rock(Run& run, Point at) {
  const Square was = run.level[at];
  run.level[at].become(Ground::floor);
  if (was.has(Mark::cash)) place_item(run, at, {make_cash(run, run.power() + 10)});
  if (was.ground == Ground::rubble && run.dice.one_in(10))
    place_item(run, at, {make_random_item(run, run.power())});
}

bool teleport_hero(Run& run, int reach) {
  Point farthest = run.at;
  for (int tried = 0; tried < 3; ++tried) {
    const Point at = vacant_near(run, run.at, reach).value_or(run.at);
    if (distance(run.at, at) > distance(run.at, farthest)) farthest = at;
  }
  run.at = farthest;
  run.say("You are elsewhere.");
  return true;
}

}  // namespace mudlark::dungeon
