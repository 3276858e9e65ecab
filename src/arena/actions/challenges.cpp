#include "arena/actions/challenges.hpp"

#include "arena/model/visitor.hpp"

namespace mudlark::arena {

const Character* clear_challenge_to(const Character& target) {
  const Character* challenger = target.challenger.get();
  if (!challenger) return nullptr;
  edit(target)->challenger = {};
  edit(*challenger)->challenged = {};
  return challenger;
}

void drop_challenges(const Character& character) {
  if (const Character* target = character.challenged.get()) {
    clear_challenge_to(*target);
    tell(*target, character.name + "'s challenge to you is withdrawn.");
  }
  if (const Character* challenger = clear_challenge_to(character))
    tell(*challenger, "Your challenge to " + character.name + " has lapsed.");
}

}  // namespace mudlark::arena
