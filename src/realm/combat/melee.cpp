#include "realm/combat/melee.hpp"

#include <algorithm>

namespace mudlark::realm {

const Object* weapon_of(const Character& attacker) {
  const Object* wielded = attacker.worn(Slot::wield);
  return wielded && wielded->is(ItemType::weapon) ? wielded : nullptr;
}

std::optional<int> swing(const Character& attacker, const Object* weapon, const Character& victim) {
  const Given given{&victim, weapon};
  if (exact_figure(attacker, Figure::hit, given) == 0) return std::nullopt;
  return std::max(figure(attacker, Figure::damage, given), 0);
}

bool is_invulnerable(const Character& victim) {
  return victim.is_staff() &&
         (victim.prefers(Preference::no_hassle) || !victim.world->play().immunity_needs_nohassle);
}

int damage_taken(const Character& victim, const Character& attacker, int damage) {
  if (is_invulnerable(victim) || damage <= 0) return 0;
  return std::max(
      figure(victim, Figure::damage_taken, {.other = &attacker, .amount = 1.0 * damage}), 0);
}

}  // namespace mudlark::realm
