#include "realm/magic/enchanting.hpp"

#include "realm/actions/act.hpp"
#include "realm/magic/casting.hpp"

namespace mudlark::realm {

bool affect_victim(const Casting& casting, const SpellAffect& spell_affect) {
  const Character& victim = casting.victim();
  const int spell = casting.spell.skill.number;
  if ((victim.is_mob() && victim.innate.has_any(spell_affect.flags)) ||
      (spell_affect.stacking == Stacking::replaces && victim.is_under(spell))) {
    fail_spell(casting);
    return false;
  }

  Act(victim).to_actor(spell_affect.to_victim).to_room(spell_affect.to_room);
  if (&victim != &casting.caster && spell_affect.to_room.empty()) {
    Act(casting.caster).at(victim).to_actor("The spell settles on $N.");
  }
  Affect affect{.spell = spell, .hours = spell_affect.hours, .flags = spell_affect.flags};
  if (spell_affect.applies.size() == 0) add_affect(victim, affect, spell_affect.stacking);
  for (const Apply& apply : spell_affect.applies) {
    affect.apply = apply;
    add_affect(victim, affect, spell_affect.stacking);
  }
  return true;
}

void show_change(const Casting& casting, std::string_view line) {
  Act(casting.caster).with(*casting.target.object).to_actor(line).to_room(line);
}

}  // namespace mudlark::realm
