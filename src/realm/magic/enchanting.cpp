#include "realm/magic/enchanting.hpp"

#include "realm/magic/casting.hpp"
#include "realm/world/scene.hpp"

namespace mudlark::realm {

bool enchant(const Casting& casting, const Enchantment& enchantment) {
  Character& victim = casting.victim();
  const int spell = casting.spell.skill.number;
  if ((victim.is_mob() && victim.innate.has_any(enchantment.flags)) ||
      (enchantment.stacking == Stacking::replaces && victim.is_under(spell))) {
    fizzle(casting);
    return false;
  }

  Scene(victim).to_actor(enchantment.to_victim).to_room(enchantment.to_room);
  if (&victim != &casting.caster && enchantment.to_room.empty()) {
    Scene(casting.caster).at(victim).to_actor("The spell settles on $N.");
  }
  Affect affect{.spell = spell, .hours = enchantment.hours, .flags = enchantment.flags};
  if (enchantment.applies.size() == 0) add_affect(victim, affect, enchantment.stacking);
  for (const Apply& apply : enchantment.applies) {
    affect.apply = apply;
    add_affect(victim, affect, enchantment.stacking);
  }
  return true;
}

void alter(const Casting& casting, std::string_view line) {
  Scene(casting.caster).with(*casting.target.object).to_actor(line).to_room(line);
  casting.realm.world.changed(*casting.target.object);
}

}  // namespace mudlark::realm
