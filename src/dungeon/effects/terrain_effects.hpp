#pragma once

#include "dungeon/state/run.hpp"

// What can be done to the level. Each returns whether it was seen to work.
namespace mudlark::dungeon {

bool light_area(Run& run);
bool darken_area(Run& run);
bool map_area(Run& run);
bool find_cash(Run& run);
bool find_objects(Run& run);
bool find_traps(Run& run);
/// And stairs.
bool find_doors(Run& run);

bool make_traps(Run& run);
bool make_doors(Run& run);
bool make_food(Run& run);
bool draw_rune(Run& run);
/// Traps and doors beside the hero.
bool wreck_near(Run& run);
bool quake(Run& run);
bool destroy_area(Run& run);

bool wreck_in_line(Run& run, Point aim);
bool disarm_in_line(Run& run, Point aim);
bool dissolve_wall(Run& run, Point aim);
bool build_wall(Run& run, Point aim);

/// Turns rock or rubble to floor, and leaves what was in it.
void clear_rock(Run& run, Point at);
bool teleport_hero(Run& run, int reach);

}  // namespace mudlark::dungeon
