#include "dungeon/hero/skills.hpp"

#include <bit>

#include "base/strings.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

/// The original taught by a book's 32 flags, which left its last skills out. Its range has them
/// all.
bool is_in_a_book(const Hero& hero, int skill) {
  return std::ranges::any_of(hero.pack, [&](const Item& book) {
    return book.tval == hero.class_info().book &&
           ((skill + 1 >= book.ac && skill + 1 <= book.to_ac) || (skill < 31 && book.has(skill)));
  });
}

std::vector<int> skills_in_books(const Run& run, bool known) {
  const Hero& hero = run.hero;
  std::vector<int> found;
  if (!hero.class_info().book) return found;
  for (int skill = 0; skill < skill_count(*hero.class_info().book); ++skill) {
    if (hero.skills.has(skill) == known && skill_at(run, skill).level <= hero.level &&
        is_in_a_book(hero, skill))
      found.push_back(skill);
  }
  return found;
}

int aptitude(const Hero& hero) { return bonus::of_mind(hero.stat(hero.skill_stat())); }

int skills_due_at(const Hero& hero, int level) {
  return std::max(
      1 + level * (aptitude(hero) + 2) / 4 + hero.extra_skills - std::popcount(hero.skills.bits()),
      0);
}

}  // namespace

const boss::Skill& skill_at(const Run& run, int skill) {
  return run.data->skills.at(run.hero.class_info().block).at(skill);
}

std::vector<int> usable_skills(const Run& run) { return skills_in_books(run, true); }
std::vector<int> learnable_skills(const Run& run) { return skills_in_books(run, false); }

int skills_to_learn(const Run& run) { return skills_due_at(run.hero, run.hero.level); }

bool can_study(const Run& run) {
  return skills_to_learn(run) > 0 && !learnable_skills(run).empty();
}

std::string study_advice(const Run& run) {
  const Hero& hero = run.hero;
  if (std::ranges::count(hero.pack, hero.class_info().book, &Item::tval) == 0)
    return "You carry no book of your subject.";
  int level = boss::Skill::unused;
  for (int skill = 0; skill < skill_count(*hero.class_info().book); ++skill) {
    if (!hero.skills.has(skill) && is_in_a_book(hero, skill))
      level = std::min(level, std::max(skill_at(run, skill).level, hero.level));
  }
  while (level <= highest_level && skills_due_at(hero, level) == 0) ++level;
  if (level > highest_level) return "The books that you carry have no more to teach you.";
  if (level == hero.level) return "Study (G).";
  return fmt::format("Your {} comes at level {}.", hero.skills.empty() ? "first" : "next", level);
}

void learn_skill(Run& run, int skill) {
  run.hero.skills.set(skill);
  run.say_good("You learn {}.", skill_at(run, skill).name);
}

bool learn_until_choice(Run& run) {
  for (;;) {
    const std::vector<int> open = learnable_skills(run);
    const int due = skills_to_learn(run);
    if (open.empty() || due == 0) return false;
    if (std::ssize(open) <= due) {
      learn_skill(run, open.front());
    } else if (run.hero.class_info().book == Tval::prayer_book) {
      learn_skill(run, run.dice.pick(open));
    } else {
      return true;
    }
  }
}

void learn_due_skills(Run& run) {
  if (learn_until_choice(run))
    run.say_good("You can learn {}. Study (G).", counted(skills_to_learn(run), "new skill"));
}

void forget_a_skill(Run& run) {
  const std::vector<int> known = usable_skills(run);
  if (known.empty()) return run.say("You forget something. It cannot have been important.");
  const int skill = run.dice.pick(known);
  run.hero.skills.clear(skill);
  run.say_bad("{} goes clean out of your head. You will have to study it again.",
              skill_at(run, skill).name);
}

int failure_chance(const Run& run, int skill) {
  const Hero& hero = run.hero;
  const boss::Skill& info = skill_at(run, skill);
  const int shortfall = std::max(info.cost - hero.resources, 0);
  return std::clamp(info.failure - 3 * (hero.level - info.level) - 3 * (aptitude(hero) - 1) +
                        5 * shortfall + (hero.injuries.has(Injury::concussion) ? 15 : 0),
                    5, 95);
}

bool can_read(Run& run) {
  if (run.hero.is(Condition::confused)) {
    run.say("The words will not keep still.");
  } else if (!can_see(run, run.at)) {
    run.say("You cannot see to read.");
  } else {
    return true;
  }
  return false;
}

}  // namespace mudlark::dungeon
