#include "dungeon/actions/skill_use.hpp"

#include "dungeon/effects/tables.hpp"
#include "dungeon/hero/experience.hpp"
#include "dungeon/hero/health.hpp"
#include "dungeon/hero/skills.hpp"

namespace mudlark::dungeon {
namespace {

void overspend(Run& run, int shortfall) {
  run.say_bad("You had less in you than you thought.");
  add_condition(run, Condition::paralysed, run.roll_die(5 * shortfall));
  if (run.dice.one_in(3))
    change_stat(
        run, run.hero.class_info().book == Tval::trick_manual ? Stat::charisma : Stat::constitution,
        -1);
}

}  // namespace

void study(Run& run) {
  const std::optional<Tval> book = run.hero.class_info().book;
  if (!book) return run.say("You have no books, and no regrets.");
  if (!can_study(run))
    return run.say("There is nothing that you are ready to learn. {}", study_advice(run));
  if (run.must_ask && book == Tval::prayer_book)
    return run.say("Prayers are granted, not chosen. Just study (G).");
  if (!run.must_ask && !learn_until_choice(run)) return;
  const int due = skills_to_learn(run);
  Dialogue menu{.title = fmt::format("Learn which? You may choose {}.", due)};
  for (const int skill : learnable_skills(run)) {
    const boss::Skill& info = skill_at(run, skill);
    menu.offer(info.name,
               fmt::format("{}, costs {}", skill_effects(*book)[skill].summary, info.cost),
               [skill, due](Run& chosen) {
                 learn_skill(chosen, skill);
                 if (due > 1) study(chosen);
               });
  }
  run.ask(std::move(menu));
}

void use_skill(Run& run, int skill, Point aim) {
  Hero& hero = run.hero;
  const boss::Skill& info = skill_at(run, skill);
  const bool fails = run.dice.percent(failure_chance(run, skill));
  const int shortfall = info.cost - hero.resources;
  hero.resources = std::max(-shortfall, 0);
  if (fails) {
    run.say_bad("You make a mess of {}.", info.name);
  } else {
    if (!skill_effects(*hero.class_info().book)[skill].act({run, aim, hero.level}))
      run.say("It works, to no visible effect.");
    if (!hero.practised.has(skill)) {
      hero.practised.set(skill);
      gain_experience(run, experience_point * info.experience);
    }
  }
  if (shortfall > 0) overspend(run, shortfall);
}

}  // namespace mudlark::dungeon
