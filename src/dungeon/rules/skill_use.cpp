#include "dungeon/rules/skill_use.hpp"

#include "dungeon/effects/tables.hpp"
#include "dungeon/rules/experience.hpp"
#include "dungeon/rules/health.hpp"
#include "dungeon/rules/skills.hpp"

namespace mudlark::dungeon {
namespace {

void overspend(Run& run, int shortfall) {
  run.warn("You had less in you than you thought.");
  afflict(run, Condition::paralysed, run.die(5 * shortfall));
  if (run.dice.one_in(3))
    change_stat(run,
                run.hero.calling().book == Tval::trick_manual ? Stat::charisma : Stat::constitution,
                -1);
}

}  // namespace

void use_skill(Run& run, int skill, Point aim) {
  Hero& hero = run.hero;
  const boss::Skill& lore = skill_at(run, skill);
  const bool fails = run.dice.percent(failure_chance(run, skill));
  const int shortfall = lore.cost - hero.resources;
  hero.resources = std::max(-shortfall, 0);
  if (fails) {
    run.warn("You make a mess of {}.", lore.name);
  } else {
    if (!skill_effects(*hero.calling().book)[skill].act({run, aim, hero.level}))
      run.say("It works, to no visible effect.");
    if (!hero.practised.has(skill)) {
      hero.practised.set(skill);
      gain_experience(run, std::int64_t{1000} * lore.experience);
    }
  }
  if (shortfall > 0) overspend(run, shortfall);
}

}  // namespace mudlark::dungeon
