#include "dungeon/actions/foes_in_the_way.hpp"

#include "dungeon/actions/movement.hpp"
#include "dungeon/combat/damage.hpp"

namespace mudlark::dungeon {

const Monster* foe_at(const Run& run, Point at) {
  const Monster* monster = run.level.monster_at(at);
  return monster && monster->is_seen && monster->is_hostile() ? monster : nullptr;
}

void attack_if_healthy(Run& run, const Monster& foe) {
  if (2 * run.hero.health < run.hero.max_health())
    return run.say_bad("You are too hurt to take on {} without thinking.", the(foe));
  step(run, foe.at - run.at);
  run.is_disturbed = true;
}

bool is_blocked(Run& run, Point at, bool is_first_step) {
  const Monster* foe = foe_at(run, at);
  if (foe) is_first_step ? attack_if_healthy(run, *foe) : run.say("{} is in the way.", the(*foe));
  return foe != nullptr;
}

}  // namespace mudlark::dungeon
