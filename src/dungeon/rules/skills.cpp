#include "dungeon/rules/skills.hpp"

#include <bit>

#include "base/strings.hpp"
#include "dungeon/effects/tables.hpp"
#include "dungeon/map/sight.hpp"
#include "dungeon/state/bonuses.hpp"

namespace mudlark::dungeon {
namespace {

/// The original taught by a book's 32 flags, which left its last skills out. Its range has them
/// all.
bool is_in_a_book(const Hero& hero, int skill) {
  return std::ranges::any_of(hero.pack, [&](const Item& book) {
    return book.tval == hero.calling().book &&
           ((skill + 1 >= book.ac && skill + 1 <= book.to_ac) || (skill < 31 && book.has(skill)));
  });
}

std::vector<int> skills_in_books(const Run& run, bool known) {
  const Hero& hero = run.hero;
  std::vector<int> found;
  if (!hero.calling().book) return found;
  for (int skill = 0; skill < std::ssize(skill_effects(*hero.calling().book)); ++skill) {
    if (hero.skills.has(skill) == known && skill_at(run, skill).level <= hero.level &&
        is_in_a_book(hero, skill))
      found.push_back(skill);
  }
  return found;
}

int aptitude(const Hero& hero) { return bonus::of_mind(hero.stat(hero.skill_stat())); }

void learn(Run& run, int skill) {
  run.hero.skills.set(skill);
  run.cheer("You learn {}.", skill_at(run, skill).name);
}

}  // namespace

const boss::Skill& skill_at(const Run& run, int skill) {
  return run.data->skills.at(run.hero.calling().block).at(skill);
}

std::vector<int> usable_skills(const Run& run) { return skills_in_books(run, true); }
std::vector<int> learnable_skills(const Run& run) { return skills_in_books(run, false); }

int lessons_due(const Run& run) {
  const Hero& hero = run.hero;
  return std::max(1 + hero.level * (aptitude(hero) + 2) / 4 + hero.extra_lessons -
                      std::popcount(hero.skills.bits()),
                  0);
}

void study(Run& run, bool asked) {
  if (asked && !run.hero.calling().book) return run.say("You have no books, and no regrets.");
  for (bool first = true;; first = false) {
    const std::vector<int> open = learnable_skills(run);
    const int due = lessons_due(run);
    if (open.empty() || due == 0) {
      if (asked && first) run.say("There is nothing in your books that you are ready to learn.");
      return;
    }
    if (std::ssize(open) <= due) {
      learn(run, open.front());
    } else if (run.hero.calling().book == Tval::prayer_book) {
      learn(run, run.dice.pick(open));
    } else if (!asked) {
      return run.cheer("You can learn {}. Study (G).", counted(due, "new skill"));
    } else {
      Dialogue menu{.title = fmt::format("Learn which? You may choose {}.", due)};
      for (const int skill : open) {
        menu.offer(
            skill_at(run, skill).name,
            fmt::format("{}, costs {}", skill_effects(*run.hero.calling().book)[skill].summary,
                        skill_at(run, skill).cost),
            [skill, due](Run& chosen) {
              learn(chosen, skill);
              if (due > 1) study(chosen, true);
            });
      }
      return run.ask(std::move(menu));
    }
  }
}

void forget_a_skill(Run& run) {
  const std::vector<int> known = usable_skills(run);
  if (known.empty()) return run.say("You forget something. It cannot have been important.");
  const int skill = run.dice.pick(known);
  run.hero.skills.clear(skill);
  run.warn("{} goes clean out of your head. You will have to study it again.",
           skill_at(run, skill).name);
}

int failure_chance(const Run& run, int skill) {
  const Hero& hero = run.hero;
  const boss::Skill& lore = skill_at(run, skill);
  const int shortfall = std::max(lore.cost - hero.resources, 0);
  return std::clamp(lore.failure - 3 * (hero.level - lore.level) - 3 * (aptitude(hero) - 1) +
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
