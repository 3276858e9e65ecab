#pragma once

#include "dungeon/state/run.hpp"

// Tech, prayers and tricks. A skill is known by its position in the class's block, from 0.
namespace mudlark::dungeon {

/// How many a kind of book can teach.
constexpr int skill_count(Tval book) {
  constexpr int tech = 33;
  constexpr int prayers = 32;
  constexpr int tricks = 31;
  if (book == Tval::prayer_book) return prayers;
  return book == Tval::trick_manual ? tricks : tech;
}

const boss::Skill& skill_at(const Run& run, int skill);
/// Those that are known, and in a book that is carried.
std::vector<int> usable_skills(const Run& run);
std::vector<int> learnable_skills(const Run& run);
int skills_to_learn(const Run& run);
/// Whether a skill is due, and a book that is carried has one to teach.
bool can_study(const Run& run);
/// What the hero must do, or wait for, to learn another skill.
std::string study_advice(const Run& run);

void learn_skill(Run& run, int skill);
/// Learns what leaves no choice. Returns whether the player must choose the next.
bool learn_until_choice(Run& run);
/// The same, and says so if there is a choice.
void learn_due_skills(Run& run);
void forget_a_skill(Run& run);

int failure_chance(const Run& run, int skill);
/// Says why not, if not.
bool can_read(Run& run);

}  // namespace mudlark::dungeon
