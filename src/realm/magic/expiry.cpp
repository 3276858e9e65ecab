#include "realm/magic/expiry.hpp"

#include <algorithm>

#include "realm/actions/following.hpp"
#include "realm/actions/skills.hpp"

namespace mudlark::realm {
namespace {

bool is_spent(const Affect& affect) { return affect.hours == 0; }

void count_down_affects(const Character& character) {
  const auto state = edit(character);
  std::erase_if(state->affects, is_spent);
  for (Affect& affect : state->affects) {
    if (affect.hours > 0) --affect.hours;
  }
}

}  // namespace

void age_affects(const Character& character) {
  if (character.affects.empty()) return;
  if (std::ranges::any_of(character.affects, [&](const Affect& affect) {
        return is_spent(affect) && affect.flags.has(AffectFlag::charm);
      })) {
    stop_following(character);
  }

  std::vector<std::string> ended;
  for (const Affect& affect : character.affects) {
    if (is_spent(affect) && std::ranges::count(ended, affect.spell) == 0)
      ended.push_back(affect.spell);
  }
  count_down_affects(character);

  for (const std::string& id : ended) {
    const Skill* skill = character.ruleset().skill(id);
    if (skill && !character.is_under(id)) {
      character.tell(style::notice, "The effect of {} wears off.", skill->name);
    }
  }
}

}  // namespace mudlark::realm
