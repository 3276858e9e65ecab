#include "realm/magic/affects.hpp"

#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/magic/spells.hpp"

namespace mudlark::realm {

void add_affect(Character& character, Affect affect, Stacking stacking) {
  constexpr int max = 30'000;
  const auto old = std::ranges::find_if(character.affects, [&](const Affect& other) {
    return other.spell == affect.spell && other.apply.stat == affect.apply.stat;
  });
  if (old == character.affects.end() || stacking == Stacking::joins) {
    character.affects.push_back(affect);
  } else if (old->hours != Affect::for_ever) {
    if (stacking != Stacking::replaces) affect.hours = std::min(affect.hours + old->hours, max);
    if (stacking == Stacking::deepens) {
      affect.apply.amount = std::clamp(affect.apply.amount + old->apply.amount, -max, max);
    }
    *old = affect;
  }
  character.recalculate();
  character.changed();
}

bool dispel(Character& character, int spell) {
  if (std::erase_if(character.affects,
                    [&](const Affect& affect) { return affect.spell == spell; }) == 0) {
    return false;
  }
  character.recalculate();
  character.changed();
  return true;
}

void age_affects(Character& character) {
  if (character.affects.empty()) return;
  const auto is_spent = [](const Affect& affect) { return affect.hours == 0; };
  if (std::ranges::any_of(character.affects, [&](const Affect& affect) {
        return is_spent(affect) && affect.flags.has(AffectFlag::charm);
      })) {
    stop_following(character);
  }

  std::vector<int> ended;
  for (const Affect& affect : character.affects) {
    if (is_spent(affect) && std::ranges::count(ended, affect.spell) == 0)
      ended.push_back(affect.spell);
  }
  std::erase_if(character.affects, is_spent);
  for (Affect& affect : character.affects) {
    if (affect.hours > 0) --affect.hours;
  }
  character.recalculate();
  character.drifted();
  if (!ended.empty()) character.changed();

  for (const int number : ended) {
    const Skill* skill = skill_numbered(number);
    if (skill && !character.is_under(number)) {
      character.tell(style::notice, "The effect of {} wears off.", skill->name);
    }
  }
}

}  // namespace mudlark::realm
