#pragma once

#include "dungeon/state/run.hpp"

// Tech, prayers and tricks. A skill is known by its position in the class's block, from 0.
namespace mudlark::dungeon {

const boss::Skill& skill_at(const Run& run, int skill);
/// Those that are known, and in a book that is carried.
std::vector<int> usable_skills(const Run& run);
std::vector<int> learnable_skills(const Run& run);
int lessons_due(const Run& run);

/// Learns what leaves no choice. If there is one, it is put now if `asked`, and else only
/// mentioned.
void study(Run& run, bool asked);
void forget_a_skill(Run& run);

int failure_chance(const Run& run, int skill);
/// Says why not, if not.
bool can_read(Run& run);

}  // namespace mudlark::dungeon
